count_charts:
  keywords: [count, how many charts]
  example:
    en: count charts on {source}
    ru: посчитай графики на {source}
    zh: 统计 {source} 上的图表
  commands: ["count charts", "посчитай графики", "统计 [<在>] 图表"]
