check_dashboard:
  keywords: [check*, broken, test, working, slow, empty, error*, проверь, провер*, сломан*, работа*, медленн*, ошибк*, 检查, 损坏, 报错, 坏了, 正常]
  example:
    en: check {dashboard} on {source}
    ru: проверь {dashboard} на {source}
    zh: 检查 {source} 上的 {dashboard}
  commands:
    - "(check|test) [the] (dashboard|dashboards|charts (of|on|in)) {dashboards} [(on|in) {environment}]"
    - "(check|test) {dashboards} (on|in) {environment}"
    - "(check|test) {dashboards:named}"
    - "(find|<show>) broken charts [(of|in|on) {dashboards}] [(on|in) {environment}]"
    - "(проверь|проверить) (<дашборд>|графики) {dashboards} [<на>]"
    - "(проверь|проверить) {dashboards} <на>"
    - "检查 <在> [<看板>] {dashboards} [<看板>]"
    - "检查 (<看板> {dashboards}|{dashboards} <看板>)"

find_dependents:
  keywords: [depend*, lineage, impact, break*, drop*, renam*, uses, downstream, завис*, слома*, использу*, переимен*, 依赖, 血缘, 影响, 用到]
  example:
    en: what depends on table orders on {source}
    ru: что зависит от таблицы orders на {source}
    zh: "{source} 上哪些内容依赖表 orders"
  commands:
    - "(what (depends on|uses)|(find|<show>) (dependents|lineage) (of|for)) [the] [column {column:word} (of|in) [the]] [table] {table:word} [(on|in) {environment}]"
    - "(find|<show>) (dependents|lineage) [<on>]"
    - "что зависит от [(столбца|колонки|поля) {column:word}] [таблицы] {table:word} [<на>]"
    - "<показать> зависимости [таблицы] {table:word} [<на>]"
    - "[<在>] (哪些内容|什么|谁) 依赖 [于] [表] {table:word} [表] [的 {column:word} (列|字段)]"
    - "<显示> [<在>] [表] {table:word} [表] 的 (血缘|依赖)"

find_unused_assets:
  keywords: [unused, orphan*, stale, abandoned, clean up, cleanup, неиспользуем*, заброшен*, устаревш*, лишн*, 未使用, 没用, 闲置, 孤立, 清理]
  example:
    en: find unused assets on {source}
    ru: найди неиспользуемые объекты на {source}
    zh: 查找 {source} 上未使用的资源
  commands:
    - "[(find|<show>)] (unused|orphan|orphaned|stale) (assets|objects|charts|datasets|dashboards) [<on>]"
    - "[(найди|найти|<показать>)] (неиспользуемые|заброшенные) (объекты|графики|датасеты|дашборды) [<на>]"
    - "(查找|<显示>) [<在>] (未使用|闲置|孤立) [的] (资源|图表|数据集|<看板>)"

audit_permissions:
  keywords: [permission*, access, who can, role*, rights, public, grant*, доступ*, права, прав, рол*, кто может, кто видит, 权限, 访问, 角色, 谁能, 谁可以]
  example:
    en: who can open {dashboard} on {source}
    ru: кто может открыть {dashboard} на {source}
    zh: 谁能打开 {source} 上的 {dashboard}
  commands:
    - "who (can (open|see|view|access)|has access to) {dashboard} [(on|in) {environment}]"
    - "(what|which dashboards) can [user] {user:word} (open|see|view|access) (on|in) {environment}"
    - "(audit|<show>) permissions [(of|for) user {user:word}] [<on>]"
    - "(кто (может (открыть|видеть)|видит)|у кого [есть] доступ к) [(<дашборд>|дашборду)] {dashboard} [<на>]"
    - "(аудит прав|<показать> права) [доступа] [пользователя {user:word}] [<на>]"
    - "谁 (能|可以) (打开|访问|查看) [<在>] [<看板>] {dashboard} [<看板>]"
    - "(审计|<显示>) [<在>] [用户 {user:word} 的] 权限"
