phrases:
  opening: "[<greeting> [<pause>]] [<preamble> [<pause>]] [(now|just|go ahead and|let's|can you|could you|i want to|i need to|i'd like to|сейчас|теперь|давай|давайте|нужно|надо|хочу|можешь|现在|我要|我想|我需要|麻烦你|请你)]"
  greeting: "(ok|okay|(hey|hi|hello|hiya|yo) [(there|team|folks|dashwarden)]|good (morning|afternoon|evening)|ок|привет|здравствуй|здравствуйте|добрый (день|вечер)|доброе утро|слушай|你好|您好|嗨|早上好|下午好|好的)"
  preamble: "(quick (question|one|check)|btw|so|кстати|подскажи|подскажите|скажи|请问)"
  pause: "(!|.|-|–|—|。)"
  closing: "[[<pause>] (thanks|thx|thank you|ty|cheers|спасибо|спс|благодарю|谢谢|多谢)|(now|right now|for me|сейчас) [(thanks|спасибо)]]"
  place: "((on|in) {environment}|(на|в) {environment}|[在] {environment} (上|中|里|的|环境)|在 {environment})"

  show: "((list|show|get|display|view|see|give|print|fetch|pull up) [list of]|list of)"
  find: "(find|search|search for|look for|look up|<show>)"
  "on": "(on|in|at|for|against) {environment}"
  of: "(of|for|from) {environment}"
  to: "(to|into|onto|over to) {target}"
  exist: "(are|are there|exist|do (we|i|you) have|are (available|connected|configured))"
  about: "(for|about|named|called|matching|with|like|containing|mentioning|related to)"
  latest: "(last|latest|most recent)"
  move: "(move|copy|push|sync|transfer|ship|publish|release)"
  pair: "{source} (and|with|to|vs|vs.|versus|against) [(on|in)] {target}"
  from_git: "(from git|(from|at) [git] [(branch|tag|commit|ref|version)] {ref} [(branch|tag)])"
  in_database: "(on|in|against|of) (database {database:identifier}|{database:identifier} [(database|db)])"
  documents: "[(attached|uploaded)] (documents|docs|runbooks|runbook|attachments|attachment|files|file|pdf)"
  table: "([<column> (of|in)] [(table|dataset)] {table:identifier} [(table|dataset)]|<column>)"
  column: "((column|field) {column:identifier}|{column:identifier} (column|field))"
  unused: "(unused|orphan|orphaned|stale|abandoned|empty)"
  content: "(assets|objects|charts|datasets|dashboards|content)"
  open: "(open|see|view|access)"
  covered: "({dashboards}|[dashboards (using|that use|that depend on)] table {tables:identifier})"
  until: "(until|till|til) {until:time}"
  lasting: "(<until>|for [next] {until:duration})"
  notice: "([with] (message|text|saying) {message} [<until>]|<lasting> [[with] (message|text|saying) {message}]|[[with] (message|text|saying)] {message:quoted} [<lasting>])"
  asset: "([{kind:kinds}] {name:asset}|{name:asset} {kind:kinds})"
  assets: "({kind:kinds} {names:asset}|{names:asset} {kind:kinds}|{names:titles})"
  in_table: "(of|in) [(table|dataset)] {table:identifier} [(table|dataset)]"
  period: "([(for|from|since)] {since:period}|(since|с) {since:date}|[(in|for|over|from|during|within)] (last|past) {since:duration}|за [(последний|последнюю|последние|последних)] {since:duration}|(最近|过去|近) {since:duration} [内])"
  ai: "(llm|ai|model)"
  grantee: "([user] ({user:identifier}|{user:full_name})|role ({role:identifier}|{role:full_name})|({role:identifier}|{role:full_name}) role)"
  days: "((in|for|over) [(last|past)] {days:number} days|(last|past) {days:number} days|[(in|for|over)] (this|last|past) {days:span})"

  показать: "((покажи|показать|покажите|выведи|вывести|выведите|перечисли|дай|дайте|глянь|посмотри|посмотреть) [список]|список)"
  найти: "(найди|найти|найдите|поищи|поиск|<показать>)"
  сделать: "(сделай|сделать|сделайте|создай|создать|создайте)"
  проверить: "(проверь|проверить|проверьте)"
  перенести: "(перенеси|перенести|перетащи|катни|перенесите|мигрируй|смигрируй|мигрировать|выкати|выкатить|перекинь|перелей|залей|накати)"
  развернуть: "(задеплой|задеплоить|деплой|разверни|развернуть|раскатай)"
  восстановить: "(восстанови|восстановить|восстановите)"
  отменить: "(отмени|отменить|отмените|откати|откатить|откатите)"
  на: "(на|в|во|для) {environment}"
  из: "(из|с|со) {source}"
  в: "(в|во|на) {target}"
  есть: "([у нас] (есть|доступны|подключены|настроены)|у нас)"
  про: "(про|по|о|об|со словом|с названием|по слову|по запросу)"
  пара: "[(на|в|между)] {source} (и|с|со|от) [(на|в)] {target}"
  последний: "(последний|последнего|последней|последнюю)"
  дашборд: "(дашборд|дашборда|дашборды|дашбордов|дашборде|дашборду|дэшборд|дэшборды|даш|даши|дашик|дашики|борд|борды)"
  бэкап: "(бэкап|бэкапа|бекап|бекапа|резервную копию|резервной копии)"
  из_гита: "из (git|гита|репозитория|[(ветки|тега|коммита)] {ref})"
  в_базе: "[(в|к)] (базе|базы|бд) [данных] {database:identifier}"
  документы: "(документах|документам|документации|документе|вложениях|вложении|файлах|файле|ранбуке|ранбуках|регламенте|регламентах|инструкции)"
  таблица: "([<колонка> [(в|из)]] [(таблицы|таблицу|таблица|таблице|датасета|датасет)] {table:identifier}|<колонка>)"
  в_таблице: "[(в|из)] (таблице|таблицы|датасете|датасета) {table:identifier}"
  колонка: "(столбца|колонки|поля|столбец|колонку|колонка|поле) {column:identifier}"
  ненужные: "(неиспользуемые|неиспользуемых|заброшенные|ненужные|устаревшие|лишние|пустые)"
  объекты: "(объекты|объектов|ресурсы|ассеты|графики|графиков|чарты|датасеты|дашборды)"
  обслуживание: "(обслуживание|обслуживания|техобслуживание|техработы|технические работы|(режим|режима) (обслуживания|техработ|техобслуживания))"
  баннер: "(баннер|баннеры|плашку|плашки) [[(о|об)] (обслуживания|обслуживании|техработ|техработах)]"
  охват: "({dashboards}|таблицы {tables:identifier})"
  срок: "(до {until:time}|на {until:duration})"
  объявление: "(с (текстом|сообщением) {message} [до {until:time}]|<срок> [с (текстом|сообщением) {message}]|[с (текстом|сообщением)] {message:quoted} [<срок>])"
  кому: "([(пользователю|пользователя)] {user:identifier}|роли ({role:identifier}|{role:full_name}|{role:capitalised}))"
  ии: "(llm|ии|ai|модели|модель|нейросети|нейросеть)"
  с_ии: "((с помощью|через) <ии>|моделью|нейросетью)"

  显示: "(列出|显示|查看|看看|看 [下]|列 [下]|展示|查询|查 [下]|获取)"
  查找: "(搜索|查找|搜 [下]|找 [下]|找找|找出|<显示>)"
  有哪些: "[(我们|现在|目前)] [都] 有 (哪些|什么)"
  在: "[在] {environment} [(上|中|里)]"
  和: "(和|与|跟)"
  关于: "(关于|有关|包含|[名字] 带 [有]|和|与|跟)"
  最近: "(上一次|上次|最近一次|最后一次|最近|最新)"
  迁移: "(迁移|迁|同步|推送|推|发布|搬|上线)"
  看板: "(仪表板|仪表盘|看板|大屏|dashboard)"
  从仓库: "从 (git|仓库|[(分支|标签)] {ref} [(分支|标签)])"
  文档: "(文档|附件|文件|[(运维|操作)] 手册|知识库)"
  表: "[(表|数据集)] {table:identifier} [(表|数据集)] [{column:identifier} (列|字段)]"
  闲置: "(未 [被] 使用|没 [有] [人] [使] 用|闲置|孤立|无用|废弃)"
  资源: "(资源|资产|对象|图表|数据集|<看板>)"
  维护: "(维护 [(模式|状态|横幅|公告|提示|通知)]|横幅)"
  期限: "((直到|到|至|持续到) {until:time} [为止]|持续 {until:duration})"
  公告: "([<期限>] (内容|提示|文字|消息) [(为|是)] {message}|<期限>)"
  对象: "([用户] {user:identifier}|角色 {role:identifier})"
  模型: "(llm|ai|[大] 模型)"
  用模型: "[(用|使用|让)] <模型>"

fillers: [the, a, an, all, my, our, me, current, environment, env,
  мне, все, всех, мои, наши, текущие, окружении, окружения, окружение, стенде, среде,
  一下, 的, 所有, 全部, 当前, 环境, 一个, 一份]

courtesies: [please, pls, plz, plse, kindly, ",", ":",
  пожалуйста, плиз, плз, плс, пжл, пжлст, пжст, пж, будь добр, будьте добры,
  请, 麻烦, 帮我, 帮忙, 给我, 吧]

environment_aliases:
  - [prod, production, prd, live, прод, прода, проде, проду, продом, продакшн, продакшен, продакшне, продакшене, продакшна, продакшена, бой, бою, 生产, 线上, 正式]
  - [staging, stage, stg, preprod, стейдж, стейджа, стейдже, стейджем, стейджинг, стейджинга, стейджинге, стейджингом, препрод, препроде, препрода, 预发, 预发布, 预生产]
  - [dev, development, дев, дева, деве, деву, девом, 开发]
  - [test, testing, qa, тест, теста, тесте, тестом, 测试]

dashboard_nouns: [dashboard, dashboards, board, дашборд, дашборды, дэшборд, даш, дашик, борд, 仪表板, 仪表盘, 看板]

not_finding: [create, build, make, new, design, delete, remove, why, broken, slow, fail*, error*,
  созда*, сдела*, постро*, удали*, почему, слома*, тормоз*, ошибк*, 创建, 新建, 做一个, 删除, 为什么, 报错, 很慢]

not_topics: [that, which, who, we, i, you, have, "no", by, using, owned, created, changed, modified, updated, recent, latest,
  new, old, broken, slow, draft, published, unpublished, котор*, где, чьи, мы, у, сломанн*, последн*, новые, старые,
  没有, 我, 创建, 负责, 修改, 最近, 报错]

not_names: [the, a, an, my, our, me, myself, us, you, him, her, someone, somebody, nobody, anyone, everyone, everybody, everything, something,
  what, here, there, today, now, again, well, usual, done, created, exists, works, attached, uploaded]

descriptions: [备份的, 恢复的, 还原的, 迁移的, 部署的, 提交的, 撤销的, 回滚的, 复制的, 创建的, 开启的, 关闭的, 结束的, 取消的]

repeat:
  - "[and] [do] [the] same [thing] [again] (on|in|for|to|with) {environment}"
  - "[(а|и)] [теперь] [сделай] (то же|тоже) [самое] (на|в|для) {environment}"
  - "(在|对) {environment} [环境] [(上|中)] [(也|再)] (做|执行) [(一遍|一次)] [(同样|相同|一样)] [的] [(操作|事)]"
  - "[and] (on|for) {environment} (too|as well)"
  - "[и] (на|для) {environment} тоже"
  - "[在] {environment} [(上|中)] 也 (来|做) [(一遍|一次)]"

roles:
  source: [from, из, с, со, 从]
  target: [to, into, onto, в, во, на, 到, 至]

terms:
  status:
    failed: [failed, упавшие, неудачные]
    done: [finished, completed, завершенные]
    queued: [queued]
    cancelled: [cancelled, отмененные]
  charts: &charts
    chart: [chart, charts, график, графика, графики, графиков, графиках, чарт, чарта, чарты, 图表]
  insides: &insides
    <<: *charts
    dataset: [dataset, datasets, датасет, датасета, датасеты, датасетах, 数据集]
  boards: &boards
    dashboard: [dashboard, dashboards, дашборд, дашборда, дашборды, дашбордах, 仪表板, 仪表盘, 看板]
  kinds:
    <<: [*insides, *boards]
  users: &users
    user: [user, users, пользователя, пользователей, пользователь, 用户]
  reports: &reports
    report: [report, reports, alert, alerts, отчет, отчеты, рассылку, рассылки, алерт, алерты, 报告, 报表, 告警]
  roles: &roles
    role: [role, roles, роль, роли, 角色]
  rules: &rules
    <<: *roles
    row_rule: [row-level rule, row-level rules, row level rules, rls rule, rls rules, правило rls, правила rls, 行级规则]
  deletable:
    <<: [*reports, *rules]
  records:
    <<: [*users, *reports, *rules]
  activation:
    "true": [activate, reactivate, enable, resume, активируй, включи, возобнови, 启用, 恢复]
    "false": [deactivate, disable, pause, деактивируй, отключи, заблокируй, приостанови, 停用, 禁用, 暂停]
  account_switch:
    "true": [reactivate, разблокируй]
    "false": [deactivate, деактивируй, заблокируй, 停用]
  span:
    "7": [week, неделю, 一周]
    "30": [month, месяц, 一个月]
  offboarding:
    "true": [offboard]
  with_access:
    "true": [access, permissions, roles, доступы, права, 权限]
  parts:
    column: [column, field, столбец, колонку, поле, 列, 字段]
    metric: [metric, метрику, 指标]
    table: [table, таблицу, 表]
  publishing:
    "true": [publish, опубликуй, опубликовать, опубликуйте, 发布]
    "false": [unpublish, сними с публикации, снять с публикации, 取消发布]
  drafts:
    draft: [drafts, draft dashboards, unpublished dashboards, черновики, 草稿]
  mine:
    me: [my, мои, 我的]
  switch:
    "true": [numbers, figures, цифры, 数字, 数据]
  stopping:
    "true": [stop, перестань, прекрати, останови, 停止, 取消]
  incident_status:
    open: [open, открытые, 未解决]
    resolved: [resolved, закрытые, 已解决]
  keeping:
    keep: [keep their edits, keeping their edits, keep the edits, keep edits, keep the hotfix, keeping the hotfix, keep hotfixes, keep the target's edits,
      сохрани правки, сохрани их правки, сохранив правки, сохраняя правки, сохрани хотфикс, сохранив хотфикс, 保留修改, 保留他们的修改, 保留热修复]
  deletions:
    remove: [deleted, removed]
  period:
    today: [today, сегодня, за сегодня, 今天]
    yesterday: [yesterday, since yesterday, вчера, со вчера, 昨天]
    7d: [this week, за неделю, на этой неделе, 本周, 这周]

everything:
  - "*"
  - all
  - all dashboards
  - all the dashboards
  - every dashboard
  - everything
  - все
  - всех
  - всего
  - все дашборды
  - всех дашбордов
  - 所有
  - 全部
  - 所有仪表板
  - 全部仪表板
  - 所有仪表盘
  - 所有看板

pronouns: [it, them, this, that, these, those, same, его, ее, их, это, этот, тот же, то же, 它, 它们, 这个, 那个, 同样]

references: [one, ones, first, second, third, fourth, fifth, last, latest, newest, oldest, other, former, latter, both, above, that, this, these, those,
  перв*, втор*, трет*, четверт*, последн*, предыдущ*, оба, обе, этот, эту, эти, тот, ту, 第, 最后, 这个, 那个, 上面]

exclusions: [not, don't, never, nothing, except, without, but, apart from, other than, besides, excluding, не, кроме, без, помимо, за исключением, 不要, 别, 除了]

reservations: [if, unless, when, then, after, before, also, tomorrow, yesterday, later, is, was, were, has, failed,
  если, когда, потом, затем, после, завтра, вчера, был*, 如果, 然后, 之后, 明天, 昨天, 已经, 吗]
