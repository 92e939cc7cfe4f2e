check_dashboard:
  keywords: [check*, broken, test, working, works, slow*, empty, blank, error*, fail*, load*, render*, no data, spinn*, verify, diagnos*, smoke,
    проверь, провер*, сломан*, слома*, работа*, медленн*, тормоз*, ошибк*, пуст*, груз*, битые, падает, нет данных, протестир*,
    检查, 损坏, 报错, 坏, 正常, 慢, 加载, 空白, 没数据, 没有数据, 出错, 转圈, 测试, 排查]
  example:
    en: check {dashboard} on {source}
    ru: проверь {dashboard} на {source}
    zh: 检查 {source} 上的 {dashboard}
  commands:
    - "(check|test|verify|smoke test|run [health] check (on|of|for)) [charts (of|on|in)] (dashboard|{dashboards:named}) [<on>] [for (errors|problems|broken charts)]"
    - "(check|test) (dashboard {dashboards}|{dashboards} <on>)"
    - "(<find>|check [for]) broken charts [(of|in|on) {dashboards}]"
    - "(<проверить>|протестируй) [(графики|чарты|работоспособность) [(на|в)]] (<дашборд>|{dashboards:named}) [<на>] [на ошибки]"
    - "<проверить> (<дашборд> {dashboards}|{dashboards} <на>)"
    - "<найти> (сломанные|битые) (графики|чарты) [(на|в) {dashboards}]"
    - "(检查|测试|检测) [<在>] (<看板>|{dashboards:named}) [图表] [(是否正常|有没有问题|有没有报错)]"
    - "检查 <在> {dashboards}"
  examples:
    - "[dashboard] shows errors instead of charts"
    - users say [dashboard] takes forever to load
    - why is half of [dashboard] blank
    - make sure nothing is broken after the upgrade
    - do all the charts still return data
    - something is wrong with [dashboard]
    - which charts are failing on prod
    - на [dashboard] вместо графиков ошибки
    - жалуются, что [dashboard] грузится целую вечность
    - почему половина [dashboard] пустая
    - убедись, что после обновления ничего не отвалилось
    - с [dashboard] что-то не так
    - "[dashboard] 上的图表都在报错"
    - 用户说 [dashboard] 半天打不开
    - 为什么 [dashboard] 有一半是空的
    - 升级后确认一下图表都还能出数
    - "[dashboard] 好像有问题"

find_dependents:
  keywords: [depend*, lineage, impact*, affect*, break, drop*, renam*, uses, use, using, rely, relies, downstream, built on, blast radius, referenc*, deprecat*,
    завис*, сломается, использу*, переимен*, затрон*, повлия*, влияни*, дропн*, удалить, удалим, построен*, завязан*,
    依赖, 血缘, 影响, 用到, 用了, 引用, 下游, 改名, 重命名, 删除,
    goes away, going away, retir*, sunset*, decommission*, заден*, выпил*, 波及, 下线]
  example:
    en: what depends on table orders on {source}
    ru: что зависит от таблицы orders на {source}
    zh: "{source} 上哪些内容依赖表 orders"
  commands:
    - "[<find>] ((what|which|who|everything that) [(dashboards|charts|datasets)]|dashboards [that]) ((depends|depend|relies|rely) on|uses|use|using) <table>"
    - "[<find>] (dependents|dependencies|lineage|impact [analysis]) [(of|for|on) <table>]"
    - "[<найти>] (что|кто|какие (дашборды|графики|датасеты)) ((зависит|зависят) от|использует|используют) <таблица>"
    - "[(<найти>|<проверить>)] где используется <таблица>"
    - "[<найти>] (зависимости|зависимые [объекты]) [[(от|для)] <таблица>]"
    - "[<查找>] (哪些 [(内容|<看板>|图表|数据集)]|什么|谁) (依赖 [于]|用到|用了|使用) [了] <表>"
    - "<查找> [<在>] (<表> (血缘|[下游] 依赖|下游) [(关系|项)]|依赖 [于] <表> [(内容|<看板>|图表|对象)])"
  examples:
    - what breaks if we drop [dataset]
    - the data team is renaming the amount column, who should be warned
    - which dashboards read from [dataset]
    - is it safe to remove this field
    - trace everything downstream of the customers table
    - we are changing the schema of [dataset], what is the blast radius
    - что отвалится, если удалить [dataset]
    - колонку amount переименуют, кого предупредить
    - какие дашборды смотрят в [dataset]
    - можно ли безопасно убрать это поле
    - что завязано на таблицу клиентов
    - 删掉 [dataset] 会有什么后果
    - 数据组要给 amount 字段改名，该通知谁
    - 哪些看板的数据来自 [dataset]
    - 这个字段能安全下线吗
    - 客户表的下游都有什么

find_unused_assets:
  keywords: [unused, orphan*, stale, abandoned, clean*, tidy, clutter, junk, obsolete, nobody uses, no one uses, not used, dead, leftover*, housekeeping, get rid,
    неиспользуем*, не использу*, не пользу*, заброшен*, устаревш*, лишн*, мусор*, хлам*, почист*, ненужн*, сирот*, бесхозн*, порядок,
    未使用, 没用, 没人用, 没人看, 不用, 闲置, 孤立, 孤儿, 清理, 废弃, 过期, 僵尸, 垃圾, 无用,
    never looked, never opened, never used, nobody opens, никто не открыва*, 从来没, 没人打开]
  example:
    en: find unused assets on {source}
    ru: найди неиспользуемые объекты на {source}
    zh: 查找 {source} 上未使用的资源
  commands:
    - "[<find>] <unused> [(and|or) <unused>] <content> [[(and|or)] [<unused>] <content>] [(and|or) [<unused>] <content>]"
    - "[<найти>] <ненужные> <объекты> [[и] [<ненужные>] <объекты>] [и <объекты>]"
    - "[(<查找>|<有哪些>)] [<在>] <闲置> <资源> [(和|与|、) <资源>] [(和|与) <资源>]"
    - "(what|which dashboards) (has|have) nobody (opened|viewed|used) [<on>] (in|for) [(last|past)] {stale_days:number} days"
    - "[<在>] [最近] {stale_days:number} 天 [内] (没人|没有人|无人) (打开|看|访问) [过] <看板>"
    - "(что|какие дашборды) никто не (открывал|смотрел) [<на>] [за] [последние] {stale_days:number} (дней|дня|день)"
  examples:
    - what can we safely delete
    - prod is cluttered, help me tidy up
    - are there charts that sit on no dashboard
    - which dashboards has nobody touched for a year
    - show datasets that nothing is built on
    - time for a spring clean
    - что можно спокойно удалить
    - на проде бардак, помоги прибраться
    - есть ли графики, не привязанные ни к одному дашборду
    - какие дашборды год никто не трогал
    - накопилось много старого барахла
    - 有什么可以放心删掉的
    - 生产环境太乱了，帮我整理
    - 有没有不在任何看板上的图表
    - 哪些看板一年都没人动过
    - 想做一次大扫除

audit_permissions:
  keywords: [permission*, access*, who can, can see, role*, rights, public*, grant*, privilege*, visible, allowed, forbidden, "403", anonymous, rbac, exposed,
    доступ*, права, прав, правами, роль, роли, ролей, кто может, кто видит, видит, видят, виден, разрешени*, публичн*, аноним*,
    权限, 访问, 角色, 谁能, 谁可以, 看不到, 能看, 可见, 公开, 授权, 匿名]
  example:
    en: who can open {dashboard} on {source}
    ru: кто может открыть {dashboard} на {source}
    zh: 谁能打开 {source} 上的 {dashboard}
  commands:
    - "[(<show>|check)] who (can <open>|has access to) {dashboard}"
    - "(what|which) [dashboards] can [user] {user:identifier} <open>"
    - "[(audit|check|review|<show>)] (permissions|permission|access [rights]) [audit] [(of|for|on|to) ([user] {user:identifier}|{dashboard})]"
    - "[(<показать>|<проверить>)] (кто (может (открыть|видеть|смотреть)|видит|имеет доступ к)|у кого [есть] доступ к) {dashboard}"
    - "([(<сделать>|проведи)] аудит (прав|доступов|доступа)|(<показать>|<проверить>|какие) (права|доступы)) [доступа] [[у] [пользователя] {user:identifier}|[(к|на|для)] {dashboard}]"
    - "[<显示>] 谁 (能|可以|有权 [限]) (打开|访问|查看|看 [到]) [<在>] {dashboard}"
    - "(审计|检查|审查|<显示>) [<在>] [[用户] {user:identifier}|{dashboard}] [访问] 权限"
    - "(can|why can't|why cannot) [user] {user:identifier} <open> {dashboard}"
  examples:
    - why can't maria see [dashboard]
    - is [dashboard] visible to people who are not signed in
    - what does the contractor's account let him open
    - security wants to know who is able to look at the payroll figures
    - which roles give entry to [dashboard]
    - are we exposing anything to the whole company
    - почему Мария не видит [dashboard]
    - открыт ли [dashboard] без авторизации
    - что может посмотреть учётка подрядчика
    - безопасники спрашивают, кому видны зарплаты
    - через какие роли пускает в [dashboard]
    - 为什么小王看不到 [dashboard]
    - 不登录能不能打开 [dashboard]
    - 外包的账号都能看些什么
    - 安全部门想知道哪些人看得到薪资数据
    - 哪些角色可以进 [dashboard]
