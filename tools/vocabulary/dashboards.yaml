search_dashboards:
  keywords: [dashboards, boards, reports, find, search, look* for, is there a, do we have, a dashboard,
    дашборды, дашбордов, дэшборды, даши, отчеты, отчетов, панел*, найди, найти, поиск, поищи, ищу, есть ли,
    哪些仪表*, 哪些看板, 报表, 大屏, 搜, 查找, 找, 有没有,
    anyone built, anyone made, something for, something on]
  example:
    en: list dashboards on {source}
    ru: покажи дашборды на {source}
    zh: 列出 {source} 上的仪表板
  commands:
    - "[<find>] [(available|existing|{environment})] dashboards [list] [<of>]"
    - "(which|what) dashboards [<exist>]"
    - "<show> dashboards [that] we have"
    - "<find> (dashboards|dashboard) <about> {query:topic} [in (name|title)]"
    - "(find|search [for]) (dashboards|dashboard) {query:topic}"
    - "(find|search [for]|look for|list|show) {query:topic} dashboards"
    - "(find|search [for]|look for) {query:topic} dashboard"
    - "[(<найти>|какие [<есть>] [<на>])] [(доступные|доступных)] (дашборды|дашбордов|дэшборды|даши) [<есть>] [<на>] [<есть>]"
    - "(найди|найти|найдите|поищи|поиск) <дашборд> [<про>] {query:topic}"
    - "<показать> (дашборды|дашбордов) <про> {query:topic}"
    - "(<查找>|<有哪些>) [<在>] [<有哪些>] <看板> [列表]"
    - "<看板> 列表"
    - "(搜索|查找|搜|找) <看板> {query:topic}"
    - "(搜索|查找|搜|找|找出) [<在>] [<关于>] {query:topic} [(相关|有关)] <看板>"
  examples:
    - is there a dashboard about revenue
    - I'm looking for the marketing reports
    - what dashboards do we have on staging
    - how many dashboards are published on prod
    - I forgot the name of the board with the warehouse figures
    - anything on customer retention
    - where can I see our hiring numbers
    - есть ли у нас дашборд про выручку
    - ищу отчёты по маркетингу
    - сколько всего дашбордов на проде
    - не помню название дашборда со складами
    - где посмотреть цифры по найму
    - 有没有关于收入的看板
    - 我在找市场部的报表
    - 生产上一共有多少个仪表板
    - 忘了那个仓库看板叫什么名字
    - 在哪里能看到招聘数据

get_dashboard:
  keywords: [link, open, owns, owner, charts, detail*, describe, info*, consist*, contain*, inside, tell me about, url,
    ссылк*, открой, владел*, чей, график*, чарт*, подробн*, опиши, информаци*, состоит, расскажи,
    链接, 打开, 详情, 详细, 所有者, 负责人, 图表, 信息, 包含, 介绍]
  example:
    en: describe {dashboard} on {source}
    ru: опиши {dashboard} на {source}
    zh: 打开 {source} 上的 {dashboard}
  commands:
    - "(describe|open|who owns|who is owner of|tell about) {dashboard}"
    - "(show|get|view|display) (dashboard {dashboard}|{dashboard:named})"
    - "[<show>] [dashboard] (link|url|details|info|information|owners|owner|charts) (to|of|for|about|on|in) {dashboard}"
    - "[<show>] {dashboard:named} (details|info|link)"
    - "(what|which) charts (are (on|in) {dashboard}|does {dashboard} (have|contain))"
    - "(опиши|открой|открыть|откройте|кто владелец|чей|расскажи (про|о|об)) {dashboard}"
    - "[(<показать>|скинь|пришли)] (ссылку|ссылка|информацию|информация|инфо|инфу|инфа|подробности|детали|состав|графики|чарты|владельцев) [(на|о|об|по|про)] {dashboard}"
    - "(покажи|показать|покажите) (дашборд {dashboard}|{dashboard:named})"
    - "(打开|描述|介绍) [<在>] {dashboard}"
    - "<显示> [<在>] {dashboard:named}"
    - "[<显示>] [<在>] {dashboard:named} (详情|详细信息|信息|链接|所有者|负责人|[(里|中|上)] (有|包含) 哪些图表)"
  examples:
    - what charts make up [dashboard]
    - send me the link to [dashboard]
    - who is responsible for [dashboard]
    - which datasets feed [dashboard]
    - tell me more about [dashboard]
    - is [dashboard] published, and when was it last edited
    - what is on [dashboard]
    - из каких графиков состоит [dashboard]
    - скинь ссылку на [dashboard]
    - кто отвечает за [dashboard]
    - на каких датасетах построен [dashboard]
    - что вообще показывает [dashboard]
    - "[dashboard] 里有哪些图表"
    - 把 [dashboard] 的链接发我
    - "[dashboard] 是谁负责的"
    - "[dashboard] 用了哪些数据集"
    - 给我讲讲 [dashboard] 的内容

copy_dashboard:
  keywords: [copy, duplicat*, clon*, fork, template, save as, replica*,
    копи*, скопир*, дубл*, продубл*, клон*, склонир*, шаблон*, 复制, 克隆, 副本, 拷贝, 另存, 模板]
  example:
    en: copy {dashboard} on {source} as "Draft"
    ru: скопируй {dashboard} на {source} под названием «Черновик»
    zh: 复制 {source} 上的 {dashboard}，命名为“草稿”
  commands:
    - "(copy|duplicate|clone|(make|create) (copy|duplicate|clone) of) [dashboard] [{dashboard}] [<on>] [(as|named|called|titled|[and] (call|name) it|with (title|name)|to {title:quoted}) [{title}]]"
    - "(скопируй|скопировать|продублируй|дублируй|дублировать|клонируй|склонируй|клонировать|<сделать> (копию|дубликат|клон)) [<дашборд>] [{dashboard}] [<на>] [(как|(под|с) (названием|именем)|[и] назови [(его|ее)]) {title}]"
    - "(复制|克隆|拷贝) [<在>] [<看板>] [{dashboard}] [[并] (命名为|名为|叫|名字叫|取名|标题为|为) {title}]"
    - "(把|将) [<在>] {dashboard} (复制|克隆|拷贝|另存) [(命名为|名为|叫|名字叫|取名|为|成) {title}]"
  examples:
    - I want my own version of [dashboard] to experiment with
    - use [dashboard] as a template for the Asia team
    - make a twin of [dashboard] with separate charts
    - save [dashboard] under a new name
    - give me a scratch duplicate so the original stays intact
    - set up another dashboard just like [dashboard]
    - хочу свою версию [dashboard] для экспериментов
    - возьми [dashboard] за основу для нового отдела
    - нужен такой же дашборд, но с отдельными графиками
    - сохрани [dashboard] под другим именем
    - сделай дубль, чтобы не трогать оригинал
    - 我想要一个自己的 [dashboard] 来做试验
    - 以 [dashboard] 为模板给华东区建一个
    - 再弄一个一模一样的看板，图表也要独立
    - 把 [dashboard] 换个名字另存
    - 做个副本，别影响原来的

transfer_ownership:
  keywords: [owner*, reassign*, hand over, handover, take over, left the company, leaving, quit, resign*, offboard*, transfer*, in charge,
    владел*, владени*, передай, переда*, переназнач*, перепиш*, увол*, ушел, ушла, уходит, ответственн*,
    所有权, 所有者, 负责人, 转交, 转给, 移交, 转移, 交接, 离职, 接手, 归属]
  example:
    en: transfer ownership of {dashboard} to admin on {source}
    ru: передай {dashboard} пользователю admin на {source}
    zh: 把 {source} 上的 {dashboard} 转交给 admin
  commands:
    - "((transfer|change|reassign|give) ownership [of]|change owner [of]|reassign|hand over) [(dashboards|{dashboards})] [<on>] [from [user] {from_user:identifier}] [to [user] {to_user:identifier}]"
    - "transfer (dashboards|{dashboards}) [from [user] {from_user:identifier}] to user {to_user:identifier}"
    - "(transfer|reassign|give|hand over|move) [of] {from_user:possessive} (<content> [[and] <content>] [and <content>]|stuff) to [user] {to_user:identifier}"
    - "make {to_user:identifier} owner of {dashboards}"
    - "((передай|передать|переназначь|переназначить) [(владение|права владельца)]|(смени|сменить|поменяй|измени) владельца) [(дашборды|дашбордами|дашбордов|{dashboards})] [<на>] [[от] [пользователя] {from_user:identifier}] [(пользователю|на|к) {to_user:identifier}]"
    - "(передай|передать) [владение] {dashboards} {to_user:identifier}"
    - "(把|将) [<在>] ({from_user:identifier} [名下] [(<看板>|资产)]|{dashboards}) [(所有权|所有者|负责人)] [都] (转交|转移|移交|转让|转|改) (给|为|成) [用户] {to_user:identifier}"
    - "(转移|转交|移交|变更|更改) [{dashboards}] (所有权|所有者|负责人) [(给|为) {to_user:identifier}]"
    - "(transfer|reassign|give|hand over|move) (everything|<content>) [that] ({from_user:identifier} owns|owned by {from_user:identifier}) [<on>] to [user] {to_user:identifier}"
    - "{deactivate:offboarding} [user] {from_user:identifier} [<on>] [(to|and (give|transfer|hand) everything to) [user] {to_user:identifier}]"
  examples:
    - bob has left the company, give everything of his to carol
    - carol should be in charge of [dashboard] from now on
    - hand the departing analyst's charts and datasets to her manager
    - these dashboards belong to a deactivated account and need a new owner
    - put [dashboard] in dave's name
    - we are offboarding erin, somebody must take over her reports
    - Петров уволился, отдай всё его Сидоровой
    - теперь за [dashboard] отвечает anna
    - перепиши графики и датасеты аналитика на руководителя
    - дашборды висят на заблокированной учётке, нужен новый хозяин
    - назначь olga владельцем [dashboard]
    - 小李离职了，把他的东西都给小张
    - 以后 [dashboard] 由 anna 负责
    - 把分析师名下的图表和数据集交接给主管
    - 这些看板的主人账号停用了，需要换人
    - 让 wang 接手 [dashboard]
