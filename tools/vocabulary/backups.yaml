run_backup:
  keywords: [backup, back up, snapshot, save a copy, бэкап*, бекап*, забэкап*, резервн*, 备份]
  example:
    en: back up {target}
    ru: сделай бэкап {target}
    zh: 备份 {target}
  commands:
    - "(back up|backup|(run|make|take|create) [a] backup [(of|on|for)]) [{environment}]"
    - "(back up|backup|(run|make|take|create) [a] backup of) {dashboards} (on|in|from) {environment}"
    - "(back up|(run|make|take|create) [a] backup of) {dashboards}"
    - "(забэкапь|(сделай|сделать|создай) (бэкап|бекап|резервную копию)) [[<дашборд>] [{dashboards}] (на|в)] [{environment}]"
    - "备份 [{environment} [环境]] "
    - "备份 <在> [<看板>] {dashboards} [<看板>]"

list_backups:
  keywords: [backups, restore point*, snapshots, бэкапы, бэкапов, бекапы, резервные копии, резервных копий, 备份]
  example:
    en: list backups
    ru: покажи бэкапы
    zh: 列出备份
  commands:
    - "[<show>] backups [(of|on|in|for) {environment}]"
    - "[<показать>] (бэкапы|бэкапов|бекапы|резервные копии|резервных копий) [[(на|в|для)] {environment}]"
    - "(<显示>|有哪些) [<在>] 备份"

restore_backup:
  keywords: [restor*, recover*, bring back, deleted, восстанов*, удалил*, 恢复, 还原]
  example:
    en: restore a backup to {target}
    ru: восстанови бэкап на {target}
    zh: 恢复备份到 {target}
  commands:
    - "restore [(a|the)] [backup] [{backup_id}] [(to|on|in|into) {environment}]"
    - "restore {dashboards} from [(a|the)] backup [{backup_id}] [(to|on|in|into) {environment}]"
    - "(восстанови|восстановить) (бэкап|бекап|резервную копию) [{backup_id}] [<на>]"
    - "(восстанови|восстановить) [<дашборд>] {dashboards} из (бэкапа|бекапа|резервной копии) [{backup_id}] [<на>]"
    - "(恢复|还原) 备份 [{backup_id}] [(到|至) {environment}]"
    - "从 备份 [{backup_id}] (恢复|还原) {dashboards} [(到|至) {environment}]"
