execute_migration:
  keywords: [migrat*, promot*, move, push, ship, releas*, transfer, sync, publish, go live, hotfix*, merg*, over to, to prod*, to staging,
    мигр*, перенес*, перенос*, выкат*, перелей, залей, перекин*, перетащ*, накати*, синхрониз*, опубликуй, хотфикс*, на прод, в прод, на стейдж*,
    迁, 热修复, 合并, 同步, 发布, 推送, 推到, 上线, 搬, 挪, 到生产]
  example:
    en: migrate {dashboard} from {source} to {target}
    ru: перенеси {dashboard} из {source} в {target}
    zh: 把 {dashboard} 从 {source} 迁移到 {target}
  commands:
    - "(migrate|promote|(run|start|do|execute) migration [(of|for)]) [(dashboard|dashboards|{dashboards})] [from {source}] [<to>]"
    - "(migrate|promote|<move>) [only] ((chart|charts) {charts:asset}|(dataset|datasets) {datasets:asset}) (<to> [from {source}]|from {source} <to>)"
    - "<перенести> [только] ((график|чарт) {charts:asset}|датасет {datasets:asset}) (<в> [<из>]|<из> <в>)"
    - "[只] (把|将) (图表 {charts:asset}|数据集 {datasets:asset}) [(从|由) {source}] <迁移> (到|至) {target}"
    - "(migrate|promote|<move>) {dashboards} (<to> [from {source}]|[from] {source} (<to>|(->|→|=>) {target}))"
    - "(migrate|promote|merge) {dashboards} [from {source}] <to> [(and|but)] {target_edits:keeping}"
    - "<перенести> {dashboards} [<из>] <в> [(и|но)] {target_edits:keeping}"
    - "(把|将) {dashboards} [(从|由) {source}] <迁移> (到|至) {target} [(并|并且|但)] {target_edits:keeping}"
    - "(<перенести>|(запусти|выполни|сделай) (миграцию|перенос)) [(<дашборд>|{dashboards})] [<из>] [<в>]"
    - "(<перенести>|скопируй|синхронизируй|опубликуй) {dashboards} (<в> <из>|<из> <в>|{source} (->|→) {target})"
    - "<перенести> (<из> <в> {dashboards}|<в> {dashboards} [<из>]|<из> {dashboards} [<в>])"
    - "{dashboards} (<из> <в> <перенести>|<перенести> [<из>] <в>)"
    - "(把|将) [{source} [(上|中|里)]] {dashboards} [(从|由) {source}] <迁移> (到|至) {target} [(上|去)]"
    - "从 {source} (把|将) {dashboards} <迁移> (到|至) {target}"
    - "[从 {source}] 迁移 [(<看板>|{dashboards})] [从 {source}] [(到|至) {target}]"
    - "(同步|推送|发布) {dashboards} [从 {source}] (到|至) {target}"
  examples:
    - "[dashboard] is ready, get it onto production"
    - the business users need the new [dashboard] on the live server
    - bring staging up to date with what we built on dev
    - carry my chart edits over to prod
    - send all the finance dashboards to the next environment
    - time to go live with [dashboard]
    - replace the prod version of [dashboard] with the one from dev
    - "[dashboard] готов, отправляй на бой"
    - пользователям нужен новый [dashboard] на проде
    - подтяни стейдж до того, что сделали на деве
    - перекинь мои правки графиков на прод
    - пора релизить [dashboard]
    - обнови [dashboard] на проде версией с дева
    - "[dashboard] 做好了，可以上线了"
    - 业务方要在正式环境看到新的 [dashboard]
    - 把开发环境的改动搬到预发
    - 用 dev 的版本覆盖生产上的 [dashboard]
    - 把财务的看板都弄到线上去

undo_change:
  keywords: [undo*, revert*, roll back, roll it back, rollback, take back, take that back, mistake, oops, reverse, put it back, way it was, wrong,
    отмен*, откат*, верни*, как было, назад, обратно, ошиб*, зря, не то, 撤销, 回滚, 撤回, 回退, 退回, 改回, 搞错, 弄错, 原样]
  example:
    en: undo my last change
    ru: отмени моё последнее изменение
    zh: 撤销我的上一次更改
  commands:
    - "(undo|revert|roll back|rollback) [(that|it|this)]"
    - "(undo|revert|roll back|rollback) [(that|<latest>|previous)] (change|migration|deploy|deployment|action|operation)"
    - "(undo|revert|roll back|rollback) [change] [#] {change_id:id}"
    - "<отменить> [(мое|мою|мой)] [(последнее|последнюю|последний|предыдущее|это)] (изменение|изменения|миграцию|перенос|деплой|действие|операцию)"
    - "<отменить> [изменение] [(#|№)] {change_id:id}"
    - "(撤销|回滚|撤回|回退) [我] [(<最近>|刚才|刚刚|上一步|上一个)] [(更改|变更|修改|改动|迁移|部署|操作)] [{change_id:id}]"
  examples:
    - that was a mistake, put it back the way it was
    - oops, wrong dashboard
    - the migration broke things, reverse it
    - I regret that last step
    - go back to how prod was before my change
    - cancel what you just did
    - это была ошибка, верни как было
    - ой, не тот дашборд
    - после переноса всё поехало, давай назад
    - зря я это подтвердил
    - сделай как до моего изменения
    - 刚才搞错了，改回原样
    - 哎呀，弄错看板了
    - 迁移之后出问题了，退回去
    - 我后悔刚才那一步了
    - 回到我修改之前的状态

compare_environments:
  keywords: [compar*, drift*, diff*, in sync, out of sync, versus, vs, identical, the same, match*, mismatch*, behind, ahead, diverg*, missing, between,
    сравн*, свер*, разниц*, отлич*, различ*, расхожд*, разош*, дрейф*, совпада*, одинаков*, отста*, между, дифф*,
    比较, 对比, 比对, 差异, 区别, 差别, 不同, 漂移, 一致, 一样, 落后]
  example:
    en: compare {source} and {target}
    ru: сравни {source} и {target}
    zh: 比较 {source} 和 {target}
  commands:
    - "(compare|diff) [(environments|dashboards)] [[(between|on|in)] <pair>]"
    - "compare {numbers:switch} [(of|for|on|in) {dashboards}] [[(between|on|in|of)] <pair>]"
    - "(сравни|сравнить|сверь) {numbers:switch} [{dashboards}] [<пара>]"
    - "(比较|对比|比对) {source} <和> {target} [(上|中|之间)] [{dashboards}] {numbers:switch}"
    - "(compare|diff) {dashboards} [[(between|on|in|from|across)] <pair>]"
    - "[(<find>|check [for]|what is|what's|what are)] (drift|diff|difference|differences|different) [(of|for|in) {dashboards}] [[(between|on|from)] <pair>]"
    - "(сравни|сравнить|сравните|сверь) [(окружения|дашборды|{dashboards})] [<пара>]"
    - "[(<найти>|<проверить>|какая|в чем)] (разницу|разница|отличия|различия|расхождения|дрейф|дифф) [{dashboards}] <пара>"
    - "чем (отличаются|отличается) <пара>"
    - "(比较|对比|比对|<显示>) {source} <和> {target} [(上|中|之间)] [(<看板>|{dashboards})] [(差异|区别)]"
    - "(比较|对比|比对) [{dashboards}] [在 {source} <和> {target} [(上|中|之间)] [(差异|区别)]]"
    - "{source} <和> {target} [之间] 有 (什么|哪些|啥) (差异|区别|不同)"
    - "compare {access:with_access} [(on|in|of|between)] <pair>"
    - "(сравни|сравнить) {access:with_access} <пара>"
  examples:
    - is prod the same as staging
    - what is on dev that has not reached prod yet
    - has anybody edited [dashboard] directly on production
    - why does [dashboard] look different on the two servers
    - what would change if I promoted everything
    - how far has staging fallen behind
    - прод и стейдж сейчас одинаковые
    - что есть на деве, но ещё не доехало до прода
    - не правил ли кто-то [dashboard] прямо на бою
    - почему [dashboard] выглядит по-разному на двух стендах
    - насколько стейдж отстал
    - 生产和预发现在一样吗
    - 开发上有哪些东西还没到生产
    - 有没有人直接在线上改过 [dashboard]
    - 为什么 [dashboard] 在两个环境里长得不同
    - 预发落后了多少
