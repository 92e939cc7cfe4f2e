show_capabilities:
  keywords: [help, capabilit*, command*, tools, can you do, помощь, помоги, справк*, умеешь, команд*, возможност*, 帮助, 功能, 命令, 能做]
  example:
    en: what can you do?
    ru: что ты умеешь?
    zh: 你能做什么？
  commands:
    - "(help|capabilities|commands|what can (you|i) do [here])"
    - "<show> [your] (capabilities|commands|tools)"
    - "(помощь|справка|что [ты] (умеешь|можешь) [делать])"
    - "<показать> [свои] (команды|команд|возможности|инструменты)"
    - "(帮助|你 (能|会|可以) 做 (什么|些什么))"
    - "<显示> (命令|功能|工具)"

list_environments:
  keywords: [environment*, instance*, server*, envs, окружени*, сред*, стенд*, инстанс*, сервер*, 环境, 实例, 服务器]
  example:
    en: list environments
    ru: покажи окружения
    zh: 列出环境
  commands:
    - "[<show>] [(configured|connected)] [superset] (environments|envs|instances)"
    - "(which|what) environments (are there|do we have|are connected)"
    - "[<показать>] (окружения|окружений|среды|стенды|стендов)"
    - "(<显示>|有哪些) 环境"

get_health_summary:
  keywords: [health*, status, alive, down, reach*, working, version, здоров*, состояни*, статус*, работает, доступ*, верси*, 健康, 状态, 正常, 版本]
  example:
    en: health of {target}
    ru: состояние {target}
    zh: 查看 {target} 的健康状态
  commands:
    - "[(<show>|check [the])] [system] (health [(summary|check|status)]|status) [(of|on|in|for) {environment}]"
    - "is {environment} (up|healthy|ok|alive)"
    - "[(<показать>|проверь)] (состояние|статус|здоровье) [(системы|[на] {environment})]"
    - "[(<显示>|检查)] [(系统|<在>)] (健康状态|健康状况|健康|状态)"
