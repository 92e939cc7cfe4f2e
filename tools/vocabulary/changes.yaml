execute_migration:
  keywords: [migrat*, promot*, move, push, ship, releas*, transfer, мигр*, перенес*, перенос*, выкат*, перелей, 迁移, 同步, 发布, 推送]
  example:
    en: migrate {dashboard} from {source} to {target}
    ru: перенеси {dashboard} из {source} в {target}
    zh: 把 {dashboard} 从 {source} 迁移到 {target}
  commands:
    - "(migrate|promote) [{dashboards}] [from {source}] [(to|into|onto) {target}]"
    - "(migrate|promote|move) [{dashboards}] (to|into|onto) {target} from {source}"
    - "(move|copy|push|sync) {dashboards} from {source} (to|into|onto) {target}"
    - "(migrate|promote|move) {dashboards} {source} (->|→) {target}"
    - "(перенеси|перенести|перенесите|мигрируй|мигрировать|выкати) [<дашборд>] [{dashboards}] [(из|с|со) {source}] [(в|во|на) {target}]"
    - "(перенеси|перенести|перенесите|мигрируй|мигрировать|выкати) [<дашборд>] [{dashboards}] (в|во|на) {target} (из|с|со) {source}"
    - "(把|将) [<看板>] {dashboards} [<看板>] [从 {source} [环境]] (迁移|同步|推送) (到|至) {target} [环境]"
    - "[从 {source} [环境]] 迁移 [<看板>] [{dashboards}] [<看板>] [从 {source} [环境]] [(到|至) {target} [环境]]"

undo_change:
  keywords: [undo, revert*, roll back, rollback, take back, отмен*, откат*, верни, 撤销, 回滚, 撤回]
  example:
    en: undo my last change
    ru: отмени моё последнее изменение
    zh: 撤销我的上一次更改
  commands:
    - "undo [(that|it)]"
    - "(undo|revert|roll back) [(my|the)] (last|latest|previous) (change|migration)"
    - "(undo|revert|roll back) [change] {change_id}"
    - "(отмени|отменить|откати|откатить) [(мое|моё|мою)] (последнее изменение|последнюю миграцию|последний перенос)"
    - "(отмени|отменить|откати|откатить) [изменение] {change_id}"
    - "(撤销|回滚) [(我的|我)] [(上一次|上次|最近一次|最后一次|最近)] [的] [(更改|变更|修改|迁移)] [{change_id}]"

compare_environments:
  keywords: [compar*, drift*, diff*, in sync, versus, vs, сравн*, разниц*, отлич*, расхожд*, дрейф*, 比较, 对比, 差异, 区别, 漂移]
  example:
    en: compare {source} and {target}
    ru: сравни {source} и {target}
    zh: 比较 {source} 和 {target}
  commands:
    - "(compare|diff) [environments] [{source} (and|with|to|vs|against) {target}]"
    - "(compare|diff) {dashboards} (between|on|in|from) {source} (and|with|to|vs) {target}"
    - "[<show>] (drift|differences) [between] {source} (and|vs) {target}"
    - "(сравни|сравнить) [окружения] [{source} (и|с|со) {target}]"
    - "(сравни|сравнить) [<дашборд>] {dashboards} (на|в|между) {source} и [(на|в)] {target}"
    - "(比较|对比) {source} (和|与) {target} [环境] [[(上|中)] 的 [{dashboards}] [差异]]"
