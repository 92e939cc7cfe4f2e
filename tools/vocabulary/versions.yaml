get_asset_history:
  keywords: [who changed, who edited, who deleted, who removed, who touched, who modified, who renamed, who has been, who broke, who did, history, edits, edited, versions, what changed, was changed, deleted, disappeared,
    кто измен*, кто менял, кто прав*, кто удал*, кто трог*, кто редакт*, истори*, правк*, верси*, что измен*, пропал*, 谁改, 谁修改, 谁删, 谁动, 历史, 修改记录, 版本, 改了什么, 不见了,
    кто поменял, кто переимен*, кто сломал, кто последн*, когда измен*, когда меня*, поменялось, менял*, изменени*, исчез*, вручную, напрямую, 被改, 改过, 动过,
    改动, 变更, 变化, 编辑, 直接改, 消失]
  example:
    en: who changed {dashboard} on {source}
    ru: кто менял {dashboard} на {source}
    zh: 谁修改了 {source} 上的 {dashboard}
  commands:
    - "who [has] [last] (changed|edited|modified|touched|deleted|renamed) <asset> [<period>]"
    - "who [has] (changed|edited|modified|touched) (what|{environment}) [<period>]"
    - "кто (менял|изменил|изменял|правил|трогал) {environment} [<period>]"
    - "what [(has|was)] (changed|edited|{action:deletions}) [<period>]"
    - "what did {user:identifier} (change|edit) [<period>]"
    - "[<show>] (edits|edit history) (of|for|to) <asset> [<period>]"
    - "[<show>] ([recent] edits|edit history|asset history|history of edits) [by {user:identifier}] [<period>]"
    - "кто (менял|изменил|изменял|правил|поправил|редактировал|трогал|удалил) <asset> [<period>]"
    - "что (изменилось|менялось|поменялось) [<period>]"
    - "[<показать>] (историю|история) правок [<asset>] [<period>]"
    - "[<period>] 谁 (修改|改|编辑|动|删除|删) (了|过) <asset>"
    - "[<显示>] [<asset>] (编辑历史|编辑记录)"
    - "[<show>] (history|change history|changes) (of|for|to) ({kind:insides} {name:asset}|{name:asset} {kind:insides}) [<period>]"
    - "[<показать>] (историю|история) изменений {kind:insides} {name:asset} [<period>]"
    - "[<显示>] <asset> (修改|变更) (历史|记录)"
  examples:
    - somebody has messed with [dashboard], find out who
    - what did Maria do on production this week
    - a chart has vanished, when did that happen
    - "[dashboard] looked different yesterday, what happened to it"
    - were there any hotfixes made straight in Superset
    - when was the SQL of [dataset] last rewritten
    - кто-то испортил [dashboard], выясни кто
    - что Мария делала на проде на этой неделе
    - график исчез, когда это случилось
    - вчера [dashboard] выглядел иначе, что с ним стало
    - 有人动过 [dashboard]，查查是谁
    - 玛丽这周在生产上做了什么
    - 有个图表没了，是什么时候的事
    - "[dashboard] 昨天还不是这样，发生了什么"
    - что люди делали руками на проде за неделю
    - когда у чарта появился этот фильтр
    - 这周有人在生产上手动改东西吗
    - 这个图表的筛选是什么时候加的

restore_version:
  keywords: [restore, previous version, earlier version, old version, put it back, put back, bring back, undelete, recover, deleted, as it was, revert, version,
    верни*, восстанов*, предыдущ* верси*, стар* верси*, удален*, как было, откат*, 恢复, 还原, 找回, 上一个版本, 旧版本, 误删, 改回,
    yesterday's, the way it was, вчерашн*, до того как, прежн*, 昨天的, 之前的,
    вернуть, к версии, отмени правк*, до правк*, случайно удал*, по ошибке, 回到, 退回, 回退, 原来的样子, 改之前, 删错, 复原]
  example:
    en: restore the previous version of dashboard {dashboard} on {source}
    ru: верни предыдущую версию дашборда {dashboard} на {source}
    zh: 把 {source} 上的仪表板 {dashboard} 恢复到上一个版本
  commands:
    - "restore ((previous|earlier|last) version|version {version:number}) of <asset>"
    - "(restore|revert|roll back) <asset> to ((previous|earlier) version|version {version:number})"
    - "(undelete|bring back [deleted]|(restore|recover) deleted) <asset>"
    - "put <asset> back [as it was [[on] ({at:period}|{at:date})]]"
    - "(restore|revert) <asset> (as of|as it was [on]) ({at:period}|{at:date})"
    - "(верни|вернуть|<восстановить>) ((предыдущую|прошлую) версию|версию {version:number}) <asset>"
    - "(верни|вернуть|<восстановить>) (удаленный|удалённый) <asset>"
    - "(把|将) <asset> (恢复|还原|回退) (到|至|为) (上一个版本|上一版|版本 {version:number})"
    - "(找回|恢复 [(被|已)] 删除) <asset>"
    - "(верни|вернуть|откати|откатить) <asset> (к|на) (предыдущей|прошлой|предыдущую|прошлую) (версии|версию)"
    - "(верни|вернуть|откати|откатить) <asset> [<на>] к (предыдущему|прошлому) (состоянию|виду)"
    - "(roll|revert) <asset> [<on>] back [to (previous|earlier|last) version]"
    - "(restore|revert) <asset> [<on>] to (how|what) it was [[on] ({at:period}|{at:date})]"
    - "(undo|revert) (last|latest) edit (of|to|on) <asset>"
  examples:
    - somebody deleted [dashboard] and we have no backup
    - make [dashboard] what it was on Monday morning
    - take back what Greg did to that chart
    - I removed the wrong dataset in Superset, help
    - the metric was right last week, go back to that
    - return the chart to how it looked before the edit
    - кто-то удалил [dashboard], а бэкапа нет
    - сделай [dashboard] таким, как в понедельник утром
    - отмени то, что Григорий сделал с графиком
    - я снёс не тот датасет в суперсете, помоги
    - 有人删了 [dashboard]，我们没有备份
    - 把 [dashboard] 变回周一早上的样子
    - 撤掉小王对那个图表的改动
    - 我在 Superset 里删错了数据集，救命
    - нужен тот вариант чарта, что был во вторник
    - 把那个图表弄回上周二的样子
