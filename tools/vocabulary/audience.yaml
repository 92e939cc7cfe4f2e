get_usage:
  keywords: [usage, views, viewed, viewers, popular*, visit*, traffic, opened, anyone use, anybody use, most used, adoption, load time*, slowest, audience, look at,
    использовани*, просмотр*, популярн*, посеща*, смотрит, смотрят, открывал*, пользуется, время загрузки, 使用情况, 访问量, 浏览, 热门, 多少人, 有人看, 有人用, 加载时间, 最慢,
    заходит, заходил*, заходят, пользуются, пользовал*, открыва*, востребован*, аудитори*, медленн*, тормоз*, долго груз*, 访问, 打开过, 没人看, 没人打开, 使用率, 使用量,
    活跃, 受欢迎, 加载, 很慢, 次数]
  example:
    en: show usage on {source}
    ru: покажи статистику просмотров на {source}
    zh: 查看 {source} 上的使用情况
  commands:
    - "[<show>] [dashboard] (usage|views|view counts|load times) [(of|for) {dashboards}] [<on>] [<days>]"
    - "[<show>] (most (viewed|used|popular)|popular) dashboards [<on>] [<days>]"
    - "how (many people|often) (use|open|view|opened|viewed) {dashboards} [<on>] [<days>]"
    - "[<показать>] (статистику (просмотров|использования)|статистика (просмотров|использования)|просмотры|использование|популярные дашборды) [{dashboards}] [<на>] [за ([последние] {days:number} (дней|дня|день)|[(последнюю|последний)] {days:span})]"
    - "[<显示>] [<在>] [(<看板>|{dashboards})] [(最近|近|过去) ({days:number} 天|{days:span})] (使用情况|访问量|浏览量)"
    - "how many views (did|does|has) {dashboards} (get|have|had) [<on>] [<days>]"
    - "сколько (просмотров [у]|раз открывали) {dashboards}"
    - "(самые популярные|самые просматриваемые) дашборды [<на>] [за ({days:number} (дней|дня)|{days:span})]"
    - "[<show>] (usage|view) (stats|statistics) [(of|for) {dashboards}] [<on>] [<days>]"
    - "[<show>] slowest charts [<on>] [<days>]"
  examples:
    - does anybody actually look at [dashboard]?
    - which boards get the most attention?
    - is [dashboard] gaining or losing readers?
    - what takes longest to load for people?
    - when was [dashboard] last opened?
    - how big is the audience of the finance boards this quarter?
    - кто-нибудь вообще заходит в [dashboard]?
    - какие дашборды смотрят чаще всего?
    - какие графики дольше всего грузятся у людей?
    - "[dashboard] 到底有没有人看？"
    - 哪些看板最受欢迎？
    - 哪些图表用户打开最慢？
    - сколько человек было в [dashboard] за месяц
    - интерес к [dashboard] растёт или падает
    - "[dashboard] 上个月被看了几次"
    - 三个月没人碰过的看板有哪些

check_reports:
  keywords: [reports, report, alert, alerts, scheduled email*, email*, subscription*, did not arrive, didn't get, not sent, not delivered, slack,
    отчет*, рассылк*, алерт*, оповещени*, письм*, не пришел, не пришло, не приход*, 报告, 报表, 告警, 警报, 邮件, 订阅, 没收到, 没发,
    подписк*, уведомлен*, почт*, не отправ*, не доход*, не дошл*, не срабат*, не сработал*, по расписанию, 推送, 通知, 日报, 周报, 月报, 定时发送, 发送失败, 没触发, 提醒]
  example:
    en: check reports on {source}
    ru: проверь отчёты на {source}
    zh: 检查 {source} 上的报告
  commands:
    - "(check|[<show>] (failing|failed|broken|stuck)) [scheduled] (reports|alerts|alerts and reports|reports and alerts)"
    - "(are|which) [any] [scheduled] (reports|alerts) [are] (failing|broken|stuck|ok|working)"
    - "(<проверить>|[<показать>] (упавшие|сломанные)) (отчеты|рассылки|алерты|алерты и отчеты|отчеты и алерты)"
    - "какие (отчеты|рассылки|алерты) (падают|упали|сломаны|сломались|не работают|не уходят|не отправляются)"
    - "(检查|排查) [<在>] [定时] (报告|报表|告警|告警和报告)"
    - "(any|are there [any]) (failing|failed|broken|stuck) [scheduled] (reports|alerts)"
    - "<проверить> (алерты и рассылки|рассылки и алерты|оповещения)"
    - "[(<有哪些>|哪些)] (失败 [定时] (报告|报表|告警)|[定时] (报告|报表|告警) 失败 [了])"
    - "[<show>] (status|health) of (reports|alerts|alerts and reports|reports and alerts)"
    - "(есть [ли]|какие [есть]) (упавшие|сломанные|проблемные) (отчеты|рассылки|алерты)"
  examples:
    - the board did not get its Monday mail
    - are the scheduled deliveries going out?
    - why has the revenue warning gone quiet?
    - is any subscription owned by somebody who left?
    - the daily PDF stopped coming
    - will tomorrow's digests be sent all right?
    - руководству не пришло утреннее письмо
    - все ли рассылки уходят?
    - почему перестало приходить оповещение по выручке?
    - 老板没收到今天的日报邮件
    - 定时推送都正常吗？
    - 收入告警怎么不响了？
    - еженедельная сводка перестала отправляться
    - все ли автоматические отправки живы
    - 每周的汇总怎么不发了
    - 定时推送都正常吗
