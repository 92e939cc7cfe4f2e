watch_dashboards:
  keywords: [watch*, monitor*, keep an eye, notify*, tell me when, tell us when, let me know, let us know, ping*, alert me, alert us, warn me, slack, teams, telegram, freshness, stops updating,
    следи*, наблюд*, монитор*, отслежив*, уведом*, сообщи если, сообщай, оповещ*, телеграм*, свежест*,
    监控, 监视, 盯, 通知我, 提醒我, 告警, 新鲜度]
  example:
    en: watch {dashboard} on {source}
    ru: следи за {dashboard} на {source}
    zh: 监控 {source} 上的 {dashboard}
  commands:
    - "(watch|monitor|start watching|start monitoring) (dashboards|{dashboards})"
    - "{stop:stopping} (watching|monitoring) [(dashboards|{dashboards})]"
    - "(следи за|наблюдай за|отслеживай|мониторь) (дашбордами|дашборды|{dashboards})"
    - "{stop:stopping} (следить|наблюдать|наблюдение|мониторинг) [[за] (дашбордами|{dashboards})]"
    - "[{stop:stopping}] (监控|监视) [{environment} (上|中|里)] (<看板>|{dashboards})"
    - "(watch|monitor) (dashboards|{dashboards}) [<on>] every {every:duration}"
    - "(поставь|поставить|возьми) {dashboards} [<на>] (на мониторинг|под наблюдение)"
  examples:
    - tell us in Slack when [dashboard] breaks
    - keep an eye on the important dashboards
    - let me know if the data behind [dashboard] is more than a day old
    - I want to hear about broken charts before the users do
    - send outages to our Telegram group
    - we no longer need to monitor [dashboard]
    - сообщай в телеграм, если [dashboard] сломается
    - поставь важные дашборды на мониторинг
    - предупреди, если данные не обновлялись сутки
    - больше не надо следить за [dashboard]
    - "[dashboard] 坏了就通知我"
    - 帮我盯着重要的看板
    - 数据超过一天没更新就提醒我
    - 不用再监控 [dashboard] 了

list_incidents:
  keywords: [incident*, outage*, on fire, anything wrong, what broke, ongoing, unresolved, still broken, since when, open problems,
    инцидент*, авари*, сбо*, что горит, что сломалось, с каких пор, открытые проблемы,
    事件, 故障, 事故, 未解决, 出了什么问题]
  example:
    en: list incidents on {source}
    ru: покажи инциденты на {source}
    zh: 列出 {source} 上的故障
  commands:
    - "[(<find>|any|are there [any])] [{status:incident_status}] incidents"
    - "[(<найти>|какие [есть]|есть)] [{status:incident_status}] инциденты"
    - "[(<显示>|有哪些)] [{environment} (上|中|里)] [{status:incident_status}] (故障 [事件]|事件|事故)"
  examples:
    - is anything on fire right now
    - what has the watch found
    - since when has [dashboard] been broken
    - which problems are still unresolved
    - what broke last night and has it recovered
    - did the outage end
    - что сейчас горит
    - что нашёл мониторинг
    - с каких пор [dashboard] не работает
    - какие проблемы ещё не решены
    - 现在有什么故障
    - 监控发现了什么问题
    - "[dashboard] 是从什么时候开始坏的"
    - 昨晚的故障恢复了吗
