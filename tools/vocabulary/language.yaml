phrases:
  opening: "[(now|сейчас|теперь|现在)] [(please|pls|пожалуйста|请|麻烦)] [,] [帮我]"
  closing: "[,] [(please|now|пожалуйста|吧|一下)]"
  show: "(list|show [me]|get|display) [all] [(the|my|our)]"
  показать: "(покажи|показать|покажите|выведи|перечисли|список) [мне] [(все|всех|список)]"
  显示: "(列出|显示|查看|看看) [(所有|全部)] [的]"
  "on": "(on|in|at|for) {environment}"
  на: "(на|в|во|для) {environment}"
  在: "[在] {environment} [环境] [(上|中|里)] [的]"
  дашборд: "(дашборд|дашборда|дашборды|дашбордов|дэшборд)"
  看板: "(仪表板|仪表盘|看板)"

repeat:
  - "[and] [do] [the] same [thing] [again] (on|in|for|to|with) {environment}"
  - "[(а|и)] [теперь] [сделай] (то же|тоже) [самое] (на|в|для) {environment}"
  - "(在|对) {environment} [环境] [(上|中)] [(也|再)] (做|执行) [(一遍|一次)] [(同样|相同|一样)] [的] [(操作|事)]"

roles:
  source: [from, из, с, со, 从]
  target: [to, into, onto, в, во, на, 到, 至]

everything:
  - "*"
  - all
  - all dashboards
  - all the dashboards
  - every dashboard
  - everything
  - все
  - всех
  - всего
  - все дашборды
  - всех дашбордов
  - 所有
  - 全部
  - 所有仪表板
  - 全部仪表板
  - 所有仪表盘
  - 所有看板

pronouns: [it, them, this, that, these, those, same, его, ее, их, это, этот, тот же, то же, 它, 它们, 这个, 那个, 同样]

exclusions: [not, don't, never, nothing, except, without, but, не, кроме, без, 不要, 别, 除了]

reservations: [if, unless, when, then, after, before, also, tomorrow, yesterday, later, is, was, were, has, failed,
  если, когда, потом, затем, после, завтра, вчера, был*, 如果, 然后, 之后, 明天, 昨天, 已经]
