show_capabilities:
  keywords: [help, capabilit*, command*, tools, features, can you do, able to do, how do i use,
    помощь, справк*, умеешь, команд*, возможност*, функци*, 帮助, 功能, 命令, 能做, 怎么用]
  example:
    en: what can you do?
    ru: что ты умеешь?
    zh: 你能做什么？
  commands:
    - "(help|capabilities|commands|what [else] can (you|i) do [(here|for)])"
    - "<show> [(your|available)] (capabilities|commands|tools|features|help|what you can do)"
    - "(what|which) (tools|commands|capabilities) (do you (have|support)|are (there|available)|can i use)"
    - "(помощь|справка|хелп|что [ты] [(еще|вообще)] (умеешь|можешь) [делать])"
    - "(<показать>|какие [у тебя] [есть]) [(свои|твои|доступные|доступных)] (команды|команд|возможности|возможностей|инструменты|инструментов|справку) [(есть|доступны)]"
    - "(帮助|你 [都] (能|会|可以) [(做|干)] (什么|些什么|啥|哪些事))"
    - "(<显示>|[你] [都] (有|支持) (哪些|什么)) [(你|可用)] (命令|功能|工具|能力|帮助) [列表]"
  examples:
    - what kinds of tasks do you handle
    - I'm new here, where do I start
    - give me a tour of your features
    - which actions am I allowed to ask for
    - is there a tool for that
    - how does this assistant work
    - с чем ты можешь помочь
    - я тут впервые, с чего начать
    - расскажи о своих возможностях
    - какие действия мне доступны
    - как тобой пользоваться
    - 你可以帮我处理哪些事情
    - 我是新来的，从哪里开始
    - 介绍一下你的功能
    - 这个助手怎么使用

list_environments:
  keywords: [environments, instances, servers, envs, protected, url*, address*, version*, connected,
    окружения, окружений, среды, сред, стенды, стендов, инстанс*, сервер*, контур*, адрес*, защищен*, верси*,
    哪些环境, 几个环境, 环境列表, 实例, 服务器, 地址, 受保护, 版本号]
  example:
    en: list environments
    ru: покажи окружения
    zh: 列出环境
  commands:
    - "[<show>] [(configured|connected|available)] [superset] (environments|envs|instances|servers) [list]"
    - "(which|what) [superset] (environments|envs|instances) [<exist>]"
    - "[(<показать>|какие [<есть>])] [(доступные|доступных|подключенные)] (окружения|окружений|среды|сред|стенды|стендов|инстансы|контуры) [<есть>]"
    - "(<显示>|<有哪些>) [(可用|已配置)] [superset] (环境|实例) [列表]"
    - "环境列表"
  examples:
    - which Superset installations are you connected to
    - what is the address of staging
    - is prod marked as protected
    - what Superset release does each instance run
    - how many servers do we manage here
    - which targets are there to choose from
    - к каким серверам Superset ты подключён
    - какой адрес у стейджа
    - защищён ли прод от изменений
    - какая версия Superset на каждом стенде
    - сколько у нас контуров
    - 你连接了哪些 Superset 实例
    - 预发环境的地址是什么
    - 生产环境是否受保护
    - 每套环境跑的是什么版本
    - 我们一共有几套环境

get_health_summary:
  keywords: [health*, status, alive, down, up and running, reach*, unreach*, respond*, outage*, online, offline, ping, connectivity, "500", "502", "503", "504", timeout*, everything ok,
    здоров*, состояни*, статус*, жив*, лежит, упал*, отвеча*, недоступ*, в порядке, пинг*,
    健康, 状态, 正常, 挂了, 宕机, 连不上, 连得上, 连通, 可用]
  example:
    en: health of {target}
    ru: состояние {target}
    zh: 查看 {target} 的健康状态
  commands:
    - "[(<show>|check|run|do)] [(system|superset|overall|{environment})] (health [(summary|check|status|report)]|healthcheck|status) [<of>]"
    - "is ({environment}|superset|everything|system) [(still|back)] (up [and running]|down|healthy|ok|okay|alive|online|running|reachable|working) [(again|yet)]"
    - "ping {environment}"
    - "[(<показать>|<проверить>|какое|какой|сводка [(по|о)])] (состояние|состоянии|состояния|статус|здоровье|здоровья|здоровью|работоспособность|доступность) [(системы|сервисов|superset|{environment})]"
    - "((жив|работает|доступен) [ли] {environment}|{environment} (жив|работает|доступен))"
    - "[(<显示>|检查|做)] [(系统|<在>)] (健康 [(状态|状况|情况|检查|摘要|概况)]|[运行] (状态|状况)) [(怎么样|如何)]"
  examples:
    - is everything running fine
    - Superset seems to be down
    - prod is not responding, what is going on
    - can you reach the databases and the model
    - give me a quick system check
    - are all services up this morning
    - pages time out on staging, is the server ok
    - всё ли работает
    - кажется, Superset лежит
    - прод не отвечает, что с ним
    - есть ли связь с базами и моделью
    - как себя чувствуют серверы
    - 系统现在一切正常吗
    - Superset 好像挂了
    - 生产环境打不开，服务还活着吗
    - 数据库和模型能连通吗
    - 各项服务运行得怎么样

search_audit_log:
  keywords: [audit log*, audit trail, audit, activity, who did, who ran, who approved, who confirmed, who migrated, who changed, who deployed, who denied, signed in, logged in, login*, actions,
    аудит*, журнал*, лог*, кто делал, кто перен*, кто подтверд*, кто одобр*, кто запус*, кто меня*, кто выкат*, действи*, заходил*,
    审计, 日志, 操作记录, 谁做, 谁批准, 谁迁移, 谁改, 是谁, 登录]
  example:
    en: show the audit log
    ru: покажи журнал аудита
    zh: 查看审计日志
  commands:
    - "[(<find>|open)] [(recent|latest)] audit (log|logs|trail|entries) [(for|of|by) [user] {user:identifier}] [<period>]"
    - "search [in] audit (log|logs|trail) for {query}"
    - "(<find>|search) {query} in audit (log|logs|trail)"
    - "[(<найти>|открой)] (журнал (аудита|действий)|(лог|логи|записи) аудита|аудит [лог]) [[(для|по)] [(пользователя|пользователю)] {user:identifier}] [<period>]"
    - "<найти> в (журнале [аудита]|аудите|логе аудита) [(записи|действия) [(про|о|по)]] {query}"
    - "[<查找>] [[用户] {user:identifier}] [(最近|<period>)] (审计 (日志|记录)|操作 (日志|记录))"
    - "[在] 审计日志 [(中|里)] <查找> {query}"
  examples:
    - who moved [dashboard] to prod last week
    - who approved that change
    - what did maria do in the console yesterday
    - were there failed sign-ins today
    - I need a record of every action for the compliance review
    - when was the last restore run, and by whom
    - who has been changing settings
    - кто вчера выкатил [dashboard] на прод
    - кто одобрил это изменение
    - что делал ivan в консоли на этой неделе
    - были ли неудачные входы
    - нужна выгрузка всех действий пользователей
    - 上周是谁把 [dashboard] 迁到生产的
    - 这次变更是谁批准的
    - 小王昨天在控制台做了什么
    - 今天有没有登录失败的记录
    - 合规检查需要所有人的操作记录
