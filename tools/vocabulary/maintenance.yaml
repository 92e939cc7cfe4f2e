start_maintenance:
  keywords: [maintenance, banner*, notice, warn*, announce*, notify, heads up, let users know, tell users, downtime, under construction,
    обслуживани*, техработ*, тех работ*, технически*, баннер*, плашк*, предупре*, объявлени*, уведом*, повесь,
    维护, 横幅, 公告, 提示, 通知, 提醒, 挂, 告知]
  example:
    en: start maintenance for {dashboard} on {target}
    ru: включи обслуживание для {dashboard} на {target}
    zh: 为 {target} 上的 {dashboard} 开启维护
  commands:
    - "((start|begin|enable|turn on|activate) maintenance [(mode|banner)]|(put [up]|add|post|set) [maintenance] banner) [(for|on|of|to) <covered>] [<on>] [<notice>]"
    - "put {dashboards} [<on>] (in|into|under|on) maintenance [mode] [<on>] [<notice>]"
    - "((включи|включить|начни|начать|запусти|объяви) <обслуживание>|(повесь|повесить|поставь|добавь) <баннер>) [[(для|на|в)] <охват>] [<на>] [<объявление>]"
    - "(поставь|переведи) {dashboards} [<на>] (на|в) <обслуживание> [<на>] [<объявление>]"
    - "(为|给|对|把|将|在) [<在>] [{dashboards}] [上] (开启|开始|启动|启用|进入|设为|设置 [为]|挂 [上]|加 [上]|添加) <维护> [<公告>]"
    - "(开启|开始|启动|启用) [<在>] [{dashboards}] <维护> [<公告>]"
  examples:
    - warn viewers that the numbers on [dashboard] are wrong for now
    - we are reloading [dataset] tonight, let people know on every affected dashboard
    - put a note at the top saying that data is delayed until noon
    - flag [dashboard] as under repair
    - tell users not to trust these charts during the backfill
    - schedule a downtime message for Saturday
    - предупреди зрителей, что цифры на [dashboard] пока неверные
    - ночью перезаливаем [dataset], сообщи на всех затронутых дашбордах
    - напиши сверху, что данные задерживаются до обеда
    - пометь [dashboard] как на ремонте
    - запланируй сообщение о простое на субботу
    - 提醒大家 [dashboard] 的数字暂时不准
    - 今晚要重刷 [dataset]，在受影响的看板上说一声
    - 在顶部写上数据延迟到中午
    - 把 [dashboard] 标成检修中
    - 安排周六的停机通告

end_maintenance:
  keywords: [maintenance, banner*, notice, warning, take down, remove, lift, clear, is over, back to normal, fixed,
    обслуживани*, техработ*, технически*, баннер*, плашк*, предупреждени*, объявлени*, убери, убрать, сними, снять, законч*, почини*,
    维护, 横幅, 公告, 提示, 撤下, 撤掉, 去掉, 摘, 结束, 取消, 修好]
  example:
    en: end maintenance on {target}
    ru: заверши обслуживание на {target}
    zh: 结束 {target} 上的维护
  commands:
    - "((end|stop|finish|disable|turn off|lift|cancel|exit) maintenance [(mode|banner|banners)]|(remove|take down|clear) [maintenance] (banner|banners)) [(for|on|of|from) ({dashboards}|{environment} dashboards)] [(for|from) {environment}]"
    - "take {dashboards} [<on>] (out of|off) maintenance [mode]"
    - "take [maintenance] banner (off|down) [[(of|from|on|for)] {dashboards}]"
    - "(заверши|завершить|закончи|выключи|выключить|отключи|останови|сними|снять|убери|убрать) (<обслуживание>|<баннер>) [[(для|на|с|со|в)] {dashboards}] [(с|со) {environment}]"
    - "(выведи|сними) {dashboards} [<на>] (из|с) <обслуживание>"
    - "(结束|关闭|停止|取消|解除|退出|撤下|撤掉|去掉|移除) [<在>] [{dashboards}] [上] <维护>"
    - "(把|将) [<在>] [{dashboards}] [上] <维护> (结束|关闭|关掉|取消|撤下|撤掉|去掉|移除)"
  examples:
    - the data is fixed, take the warning down
    - the reload is over, [dashboard] can go back to normal
    - get rid of that message at the top
    - users should not see the notice any more
    - we finished early, give the all clear
    - call off Saturday's downtime message
    - данные починили, убирай предупреждение
    - перезаливка закончилась, [dashboard] можно вернуть в обычный режим
    - уберите эту надпись сверху
    - пользователям больше не нужно видеть объявление
    - работы завершены, давай отбой
    - 数据修好了，把警告拿掉
    - 重刷结束了，[dashboard] 可以恢复正常
    - 顶上那条消息不要了
    - 用户不用再看到那个通知了
    - 检修提前完成，解除吧

list_maintenance:
  keywords: [maintenance, banner*, notices, warnings, windows, scheduled, planned, under maintenance,
    обслуживани*, техработ*, технически*, баннер*, плашк*, предупреждени*, объявлени*, висит, висят, запланирован*,
    维护, 横幅, 公告, 挂着, 计划]
  example:
    en: list maintenance banners
    ru: покажи баннеры обслуживания
    zh: 列出维护公告
  commands:
    - "<show> [(active|scheduled|planned|ongoing)] (maintenance [(banners|windows|notices|status)]|banners|dashboards (in|under) maintenance)"
    - "(active (maintenance|banners)|maintenance (status|list))"
    - "(what|which) [dashboards] (is|are) [currently] (in|under|on) maintenance"
    - "(<показать>|какие [<есть>]) [(активные|активных|запланированные)] (баннеры [обслуживания]|баннеров [обслуживания]|плашки|<обслуживание>|техработ|<дашборд> (на обслуживании|с баннером|с баннерами))"
    - "(что|какие дашборды) [сейчас] на обслуживании"
    - "(<显示>|<有哪些>) [<在>] [(正在|进行中)] (<维护>|维护 [中] <看板>) [(列表|计划)]"
    - "[有] 哪些 <看板> [(正在|在|处于)] 维护 [中]"
  examples:
    - which dashboards carry a warning right now
    - did we forget to take any notice down
    - is any downtime planned for this week
    - is [dashboard] still flagged
    - when does the current banner expire
    - what messages are users seeing at the top
    - на каких дашбордах сейчас висит предупреждение
    - не забыли ли мы где-нибудь снять плашку
    - запланированы ли работы на этой неделе
    - "[dashboard] всё ещё помечен"
    - до какого времени висит объявление
    - 现在哪些看板挂着警告
    - 有没有忘记撤掉的通知
    - 这周有计划中的停机吗
    - "[dashboard] 还在检修吗"
    - 当前的公告什么时候到期
