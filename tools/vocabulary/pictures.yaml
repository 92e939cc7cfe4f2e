screenshot_dashboard:
  keywords: [screenshot*, picture, image, png, look like, looks like, render*,
    скриншот*, скрин, картинк*, изображени*, как выглядит, 截图, 截屏, 图片, 什么样子, 长什么样]
  example:
    en: take a screenshot of {dashboard} on {source}
    ru: сделай скриншот {dashboard} на {source}
    zh: 给 {source} 上的 {dashboard} 截图
  commands:
    - "[(take|make|<show>)] screenshot [of] [(dashboard|{dashboard})] [tab {tab:quoted}]"
    - "(take|<show>) picture of {dashboard} [tab {tab:quoted}]"
    - "[(<сделать>|<показать>)] (скриншот|скрин) [(<дашборд>|{dashboard})] [вкладка {tab:quoted}]"
    - "[(给|为|对)] [{dashboard}] (截图|截屏)"
    - "(snap|capture) {dashboard}"
    - "截 [(个|张|一张)] [<在>] {dashboard} 图"
  examples:
    - what does [dashboard] look like right now
    - I need an image of [dashboard] for a slide
    - let me see the layout without opening Superset
    - capture the second tab of that board
    - open [dashboard] in a browser and see whether it draws
    - a PNG of the finance board, please
    - как сейчас выглядит [dashboard]
    - нужна картинка дашборда для презентации
    - хочу увидеть вёрстку второй вкладки
    - "[dashboard] 现在长什么样"
    - 我需要这个看板的图片放进幻灯片
    - 让我看看第二个标签页的布局
