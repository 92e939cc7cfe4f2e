run_backup:
  keywords: [backup, back up, backed up, back it up, snapshot, save a copy, safety copy, archive, export, dump, just in case,
    бэкап, бекап, забэкап*, забекап*, резервн*, снимок, снапшот*, сохрани*, выгруз*, дамп*, на всякий случай, подстрах*,
    备份, 快照, 存档, 导出, 以防万一, 保存]
  example:
    en: back up {target}
    ru: сделай бэкап {target}
    zh: 备份 {target}
  commands:
    - "(back up|backup|snapshot) [({environment}|dashboards|{dashboards})] [(of|from) {environment}]"
    - "(run|make|take|create|do|start) [(full|new|fresh)] [{environment}] (backup|snapshot) [(of|for) ({environment}|dashboards|{dashboards})] [from {environment}]"
    - "(забэкапь|забекапь|забэкапить|бэкапни|[(<сделать>|запусти|сними)] [полный] (бэкап|бекап|снапшот|резервную копию|резервное копирование)) [({environment}|<дашборд>|{dashboards})] [(с|из|для) {environment}]"
    - "(备份|(做|创建|执行|运行) [(个|一次)] [(完整|全量)] 备份) [<在>] [(<看板>|{dashboards})]"
    - "(给|对|为|把|将) [<在>] [(<看板>|{dashboards})] [(做|创建|进行)] [(个|一次)] [(完整|全量)] 备份"
  examples:
    - save the current state of prod before we touch anything
    - I want a safety copy of [dashboard]
    - make sure we can get all this back if the upgrade goes wrong
    - export every dashboard to an archive
    - create a restore point for staging
    - keep a copy of things as they are now, just in case
    - сохрани текущее состояние прода, пока ничего не трогали
    - нужна страховочная копия [dashboard]
    - подстрахуйся перед обновлением
    - выгрузи все дашборды в архив
    - сними слепок стейджа на всякий случай
    - 动手之前先把生产的现状存下来
    - 给 [dashboard] 留个底以防万一
    - 升级前先保个险
    - 把所有看板导出存档
    - 给预发环境建一个还原点

list_backups:
  keywords: [backups, backup, restore point*, snapshots, last backup, latest backup, backed up, archives,
    бэкап*, бекап*, резервн*, снимки, снапшот*, точки восстановления, архив*, 备份, 快照, 还原点, 存档]
  example:
    en: list backups
    ru: покажи бэкапы
    zh: 列出备份
  commands:
    - "[<find>] [(available|existing|recent|saved|latest)] [{environment}] (backups|snapshots|backup list) [<of>]"
    - "(which|what) backups [<exist>] [<of>]"
    - "[<show>] backup (history|status) [<of>]"
    - "[(<найти>|какие [<есть>])] [(доступные|доступных|последние)] (бэкапы|бэкапов|бекапы|бекапов|резервные копии|резервных копий) [<есть>] [[для] {environment}]"
    - "(<查找>|<有哪些>) [<在>] [<有哪些>] [(可用|现有|已有|最近)] 备份 [(列表|记录|文件)]"
    - "备份 (列表|记录)"
    - "(<在> 的|所有|全部|当前) 备份"
  examples:
    - when was prod last backed up
    - what restore points do we have
    - is there a saved copy from last Tuesday
    - did the nightly backup get made
    - how old is our newest snapshot
    - which archives contain [dashboard]
    - когда последний раз бэкапили прод
    - из чего мы можем восстановиться
    - осталась ли копия за прошлый вторник
    - ночной бэкап создался
    - сколько у нас сохранённых снимков
    - 生产环境上次备份是什么时候
    - 我们有哪些还原点
    - 有没有上周二存的那份
    - 昨晚的备份生成了吗
    - 最新的快照是多久以前的

restore_backup:
  keywords: [restor*, recover*, bring back, bring it back, get it back, deleted, lost, gone, disappeared, wiped, from backup, from the backup,
    восстанов*, удалил*, удален*, пропал*, исчез*, снес*, потеря*, из бэкапа, из бекапа, из копии, верни*,
    恢复, 还原, 找回, 误删, 删了, 删掉, 不见了, 丢]
  example:
    en: restore a backup to {target}
    ru: восстанови бэкап на {target}
    zh: 恢复备份到 {target}
  commands:
    - "restore [{environment}] [from] [<latest>] [backup] [{backup_id}] [(to|into|onto) {environment}]"
    - "(restore|recover) {dashboards} [<on>] [from [<latest>] (backup [{backup_id}]|{backup_id})] [(to|into|onto) {environment}]"
    - "<восстановить> [{environment}] [из] [<последний>] <бэкап> [{backup_id}]"
    - "<восстановить> {dashboards} [<на>] [из [<последний>] <бэкап> [{backup_id}]]"
    - "(恢复|还原) [<最近>] 备份 [{backup_id}] [(到|至) {environment}]"
    - "(从|用) [<最近>] 备份 [{backup_id}] [中] (恢复|还原) [<在>] [{dashboards}] [(到|至) {environment}]"
    - "(把|将) (备份 [{backup_id}]|[<在>] [{dashboards}] 从 [<最近>] 备份 [{backup_id}] [中]) (恢复|还原) [(到|至) {environment}]"
    - "(恢复|还原) [<在>] {dashboards}"
  examples:
    - somebody deleted [dashboard], bring it back
    - put prod back the way it was in Monday's snapshot
    - "[dashboard] has vanished and we need it again"
    - recover the charts that were wiped last night
    - load the saved archive onto staging
    - I removed a dashboard by accident
    - кто-то удалил [dashboard], верни его
    - верни прод к состоянию из понедельничной копии
    - "[dashboard] пропал, а он нам нужен"
    - подними дашборды из архива на стейдже
    - я случайно снёс дашборд
    - 有人把 [dashboard] 删了，帮我找回来
    - 把生产恢复成周一快照的样子
    - "[dashboard] 不见了，我们还要用"
    - 把存档导回预发环境
    - 我不小心误删了一个看板
