search_dashboards:
  keywords: [dashboards, find, search, list, look for, дашборды, дашбордов, найди, найти, поиск, список, 仪表板, 仪表盘, 看板, 搜索, 查找]
  example:
    en: list dashboards on {source}
    ru: покажи дашборды на {source}
    zh: 列出 {source} 上的仪表板
  commands:
    - "[<show>] dashboards [<on>]"
    - "(which|what) dashboards (are [there]|exist|do we have) [<on>]"
    - "(find|search [for]|<show>) (dashboards|dashboard) (for|about|named|called|matching|with|like) {query} [(on|in) {environment}]"
    - "(find|search [for]) (dashboards|dashboard) {query} [(on|in) {environment}]"
    - "(find|search for) [the] {query} (dashboards|dashboard) [<on>]"
    - "[<показать>] (дашборды|дашбордов) [<на>]"
    - "какие [есть] дашборды [есть] [<на>]"
    - "(найди|найти|поищи) <дашборд> [(про|по|о)] {query} [<на>]"
    - "<显示> [<在>] [所有] <看板>"
    - "[<在>] 有哪些 <看板>"
    - "[<在>] (搜索|查找) <看板> {query}"
    - "[<在>] (搜索|查找) {query} [(相关的|的)] <看板>"

get_dashboard:
  keywords: [dashboard, link, open, own*, chart*, detail*, describe, дашборд, ссылк*, открой, владел*, график*, чарт*, подробн*, 链接, 打开, 详情, 所有者, 图表]
  example:
    en: describe {dashboard} on {source}
    ru: опиши {dashboard} на {source}
    zh: 打开 {source} 上的 {dashboard}
  commands:
    - "(describe|open|who owns) {dashboard} [(on|in) {environment}]"
    - "(show [me]|get) [the] dashboard {dashboard} [(on|in) {environment}]"
    - "(show [me]|get) {dashboard:named} [(on|in) {environment}]"
    - "[(give me|get|show [me])] [(the|a)] (link (to|for)|details (of|for)) {dashboard} [(on|in) {environment}]"
    - "(опиши|открой|открыть|[дай] (ссылку|ссылка) на|кто владелец) [<дашборд>] {dashboard} [<на>]"
    - "(покажи|показать) дашборд {dashboard} [<на>]"
    - "(打开|描述) [<在>] [<看板>] {dashboard} [<看板>]"
    - "查看 [<在>] [<看板>] {dashboard} [<看板>] 的 (详情|链接)"
