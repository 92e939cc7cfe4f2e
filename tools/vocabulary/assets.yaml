search_assets:
  keywords: [charts, which charts, find chart*, search chart*, metric, mention*, contain*, drafts, draft, owned by, inside, definition*,
    график*, чарт*, метрик*, упомина*, содерж*, черновик*, 图表, 指标, 提到, 包含, 草稿,
    list users, list roles, inactive users, row-level, rls, список пользователей, список ролей, 用户列表, 角色列表, 行级,
    какие роли, какие пользователи, какие правила, какие отчеты, какие датасеты, найди датасет*, найди пользовател*, где использ*, где встреча*,
    принадлеж*, владеет, неактивн*, учетн*, 哪些角色, 哪些用户, 哪些数据集, 哪些规则, 用到了, 用了, 名下, 账号, 搜索, 查找]
  example:
    en: search charts for revenue on {source}
    ru: найди графики по слову revenue на {source}
    zh: 在 {source} 上搜索包含 revenue 的图表
  commands:
    - "[(<show>|<показать>|<显示>)] {owner:mine} {status:drafts}"
    - "[(<find>|<найти>|<查找>)] {status:drafts}"
    - "[(<show>|<показать>|<显示>)] {owner:mine} {kind:charts}"
    - "<find> {kind:charts} [<about> {query}]"
    - "(which|what) {kind:kinds} (mention|contain) {query}"
    - "(which|what) {kind:charts} (use|compute|calculate) {query:expression}"
    - "<найти> {kind:charts} [<про> {query}]"
    - "(какие|в каких) {kind:kinds} (упоминают|содержат|есть) {query}"
    - "<查找> [<关于> {query}] {kind:charts}"
    - "哪些 {kind:kinds} (提到|包含) [了] {query}"
    - "(<find>|<найти>|<查找>) [superset] {kind:records} [(<about>|<про>) {query}]"
    - "[(<find>|which|what)] {kind:kinds} (owned by {owner:identifier}|does {owner:identifier} own)"
    - "[<find>] {kind:insides} (with|using|that use) (metric|column|filter|field) {query:expression}"
    - "<найти> {kind:insides} с (метрикой|колонкой|столбцом|полем|фильтром) {query:expression}"
    - "[<查找>] {owner:identifier} (名下|拥有|负责) {kind:kinds}"
    - "[<find>] {kind:kinds} (mentioning|containing|referencing) {query}"
    - "(which|what) {kind:insides} (reference|filter on) {query:expression}"
    - "<найти> {kind:insides} (где (есть|используется|упоминается)|содержащие) {query}"
  examples:
    - which accounts are switched off?
    - какие есть правила на уровне строк?
    - 系统里都有哪些用户和角色？
    - where is SUM(sales) computed
    - is there a chart about churn anywhere
    - which of our dashboards are still unpublished
    - everything that Maria is an owner of
    - whose SQL has a join with customers
    - I need the charts that filter on EMEA
    - где считается SUM(sales)
    - есть ли где-нибудь график про отток
    - какие дашборды ещё не опубликованы
    - всё, чем владеет Мария
    - 哪里用到了 SUM(sales)
    - 有没有关于流失率的图
    - 哪些看板还没发布
    - 玛丽名下都有什么
    - покажи все датасеты, в SQL которых есть join с orders
    - какие учётки в суперсете отключены
    - 哪些数据集的 SQL 里有 orders
    - 现在有哪些定时报告
    - 谁是管理员

get_asset:
  keywords: [behind, defin*, explain, how is calculated, computed, formula, what does chart, sql of, describe chart, describe dataset, come from,
    как счита*, как устроен*, формул*, определени*, откуда берет*, что стоит за, объясни, 怎么算, 怎么计算, 定义, 公式, 口径, 背后, 解释,
    рассчитыва*, вычисля*, из чего, какие фильтры, какие колонки, какие метрики, какой запрос, на каком датасете, настройк*, подробн*, внутри, 如何计算, 怎么配置,
    配置, 详情, 筛选条件, 过滤条件, 哪些字段, 基于, 逻辑, 是什么意思]
  example:
    en: what is behind {dashboard} on {source}
    ru: что стоит за {dashboard} на {source}
    zh: 查看 {source} 上 {dashboard} 的定义
  commands:
    - "(what is|what's) behind <asset>"
    - "how is <asset> (calculated|computed|defined)"
    - "(what|which) (metrics|columns|filters|fields) (does <asset> (have|use|offer)|are (in|on) <asset>)"
    - "какие (метрики|колонки|столбцы|поля|фильтры) [есть] (в|у|на) <asset>"
    - "<asset> [(里|中)] <有哪些> (指标|字段|列)"
    - "[<show>] (definition|sql) (of|for|behind) <asset>"
    - "(describe|explain|inspect|show) ({kind:insides} {name:asset}|{name:asset} {kind:insides})"
    - "(что стоит за|как (считается|устроен)|[<показать>] определение) <asset>"
    - "(опиши|объясни|покажи) {kind:insides} {name:asset}"
    - "[<显示>] <asset> 定义"
    - "<asset> [是] 怎么 (算|计算|定义) [出来]"
    - "(describe|explain|inspect|show|опиши|покажи|查看) {kind:records} {name:asset}"
    - "(tell about|расскажи (про|о|об)|что в) {kind:insides} {name:asset}"
    - "(解释|说明|介绍) [<在>] ({name:asset} {kind:insides}|{kind:insides} {name:asset})"
  examples:
    - where does the number on Total Revenue come from
    - what exactly does that chart add up
    - which filters are baked into the churn chart
    - show me the query that Superset runs for it
    - what metrics and columns does [dataset] offer
    - is the conversion rate net of refunds
    - откуда берётся цифра на этом графике
    - какие фильтры зашиты в график оттока
    - какие метрики есть в [dataset]
    - 这个图上的数字是从哪来的
    - 流失率图表里内置了哪些过滤条件
    - "[dataset] 里有哪些指标"
    - что за фильтры стоят на этом чарте и по чему он группирует
    - расскажи подробнее про [dataset]
    - что разрешено этой роли
    - "[dataset] 里都有哪些指标和字段"
    - 这个图表的查询逻辑是什么
    - 这个报告发给谁，几点发

get_chart_data:
  keywords: [numbers, figures, values, data of, data for, data behind, how much, what was, total, by region, by month, breakdown, break down, top,
    цифр*, данные график*, значени*, сколько, разбив*, в разрезе, 数字, 数值, 图表数据, 多少, 按月, 拆分, 分组,
    показывает, по регионам, по месяцам, по странам, по продуктам, выручк*, сумм*, итог*, топ, числа, какая сейчас, 显示的, 按地区, 按产品, 按国家, 总额, 合计, 前十, 排名,
    收入, 销售额]
  example:
    en: show the numbers of chart Revenue on {source}
    ru: покажи данные графика Revenue на {source}
    zh: 显示 {source} 上图表 Revenue 的数据
  commands:
    - "[<show>] [chart] (numbers|data|values|figures) (of|for|behind|in|from) [chart] {chart:asset} [[grouped] by {group_by:identifier}]"
    - "what does [chart] {chart:asset} (show|say)"
    - "[<показать>] (данные|цифры|значения) (графика|чарта) {chart:asset} [по {group_by:identifier}]"
    - "[<显示>] [按 {group_by:identifier}] (图表 {chart:asset}|{chart:asset} 图表) (数据|数字|数值)"
    - "[<show>] (numbers|data|values|figures) (of|for|behind|in|from) {chart:asset} chart"
    - "<显示> [<在>] {chart:asset} (数据|数字|数值)"
  examples:
    - how much did we sell last quarter according to the revenue chart
    - split that by country instead
    - what is the big number on [dashboard] right now
    - same chart, but only for EMEA
    - which product line is biggest in that pie
    - I want this chart's rows in Excel
    - сколько мы продали за квартал по графику выручки
    - разбей это по странам
    - какое сейчас главное число на [dashboard]
    - 按收入图表，上季度卖了多少
    - 改成按国家来看
    - "[dashboard] 上的大数字现在是多少"
    - что сейчас показывает чарт с заказами
    - дай тот же график отдельно по каждой стране
    - 订单图表现在的结果是什么
    - 把这个图按渠道再细分一下
