run_llm_validation:
  keywords: [validat*, llm, ai, review*, sanity, make sense, makes sense, plausib*, misleading, quality, second opinion, critique, assess*, correct*, suspicious,
    валид*, провалид*, ии, нейросет*, нейронк*, модел*, ревью, оцени*, адекватн*, корректн*, качеств*, логичн*, правдоподоб*,
    验证, 校验, 大模型, 模型, 审查, 审核, 评审, 合理, 质量, 评估, 误导, 智能,
    trust*, critical*, критическ*, довер*, 可信]
  example:
    en: validate {dashboard} on {source}
    ru: провалидируй {dashboard} на {source}
    zh: 用模型验证 {source} 上的 {dashboard}
  commands:
    - "([<ai>] validate|(run|start|do) [<ai>] validation [(of|on|for)]|(run|start|do) <ai> review [(of|on|for)]|<ai> validation [(of|on|for)]) [{dashboards}] [<on>] [(with|using) <ai>]"
    - "(check|review) {dashboards} [<on>] (with|using) <ai>"
    - "(провалидируй|валидируй|провалидировать|(запусти|запустить|проведи|выполни|сделай) (валидацию|llm-валидацию|ии-валидацию|ai-валидацию|llm-проверку|ии-проверку|llm-ревью|ии-ревью|<ии> (валидацию|проверку|ревью))) [[для] {dashboards}] [<на>] [<с_ии>]"
    - "(<проверить>|прогони|оцени) (<с_ии> {dashboards}|{dashboards} [<на>] (<с_ии>|через (llm-проверку|ии-проверку|валидацию)))"
    - "([<用模型>] (验证|校验)|<用模型> (检查|审查|审核|评审)) [<在>] [{dashboards}]"
    - "[对 [<在>] {dashboards}] (运行|执行|进行|做) [<模型>] (验证|校验)"
  examples:
    - do the numbers on [dashboard] make sense
    - have the model look over [dashboard] for mistakes
    - I want a second opinion on quality before the board meeting
    - are any of the charts misleading or mislabelled
    - give [dashboard] a pass or fail verdict
    - let the AI judge whether the metrics match their titles
    - цифры на [dashboard] вообще похожи на правду
    - пусть нейросеть поищет ошибки в [dashboard]
    - нужна оценка качества перед показом руководству
    - нет ли графиков, вводящих в заблуждение
    - соответствуют ли метрики своим названиям
    - "[dashboard] 上的数字合理吗"
    - 让大模型挑挑 [dashboard] 的毛病
    - 给领导看之前帮我把把关
    - 有没有图表容易误导人
    - 指标和标题对得上吗

run_llm_documentation:
  keywords: [document, documentation, documenting, undocumented, description*, describe, data dictionary, annotat*, explain, glossary, docs,
    документаци*, задокумент*, документир*, описани*, опиши, словарь, подпиши, комментари*, аннотир*,
    文档, 描述, 说明, 注释, 数据字典, 释义, 备注]
  example:
    en: document dataset orders on {source}
    ru: задокументируй датасет orders на {source}
    zh: 为 {source} 上的数据集 orders 生成文档
  commands:
    - "((generate|write|create|run|add) [<ai>] [column] (documentation|docs|descriptions) [(for|of|on|to)]|document) [[(dataset|table)] {dataset:identifier} [(dataset|table)]] [<on>] [(with|using) <ai>]"
    - "(задокументируй|документируй|задокументировать|(сгенерируй|сгенерировать|напиши|<сделать>|добавь) (документацию|описание|описания) [(колонок|столбцов|полей)] [(для|по|к)]) [[(датасет|датасета|датасету|таблицу|таблицы|таблице)] {dataset:identifier}] [<на>] [<с_ии>]"
    - "[<用模型>] (为|给) [<在>] [(数据集|表)] {dataset:identifier} [(数据集|表)] (生成|写|编写|补充) [字段] (文档|描述|说明|注释)"
    - "[<用模型>] (生成|编写) [[数据集] {dataset:identifier}] [数据集] [字段] (文档|描述|说明)"
  examples:
    - nobody knows what the columns of [dataset] mean, write it down
    - fill in the missing descriptions for [dataset]
    - we need a data dictionary for new analysts
    - have the model annotate every field
    - "[dataset] has no explanations at all"
    - add human-readable notes to this dataset's columns
    - никто не понимает, что значат колонки в [dataset], подпиши их
    - заполни пустые описания у [dataset]
    - нужен словарь данных для новых аналитиков
    - пусть модель прокомментирует каждое поле
    - у [dataset] вообще нет пояснений
    - 没人知道 [dataset] 各列是什么意思，写清楚
    - 把 [dataset] 缺的描述补上
    - 新人需要一份数据字典
    - 让模型给每个字段加上解释
    - "[dataset] 一点说明都没有"
