search_assets:
  keywords: [charts, which charts, find chart*, search chart*, metric, mention*, contain*, drafts, draft, owned by, inside, definition*,
    график*, чарт*, метрик*, упомина*, содерж*, черновик*, 图表, 指标, 提到, 包含, 草稿]
  example:
    en: search charts for revenue on {source}
    ru: найди графики по слову revenue на {source}
    zh: 在 {source} 上搜索包含 revenue 的图表
  commands:
    - "<find> {kind:charts} [<about> {query}]"
    - "(which|what) {kind:kinds} (mention|contain) {query}"
    - "(which|what) {kind:charts} (use|compute|calculate) {query:expression}"
    - "<найти> {kind:charts} [<про> {query}]"
    - "(какие|в каких) {kind:kinds} (упоминают|содержат|есть) {query}"
    - "<查找> [<关于> {query}] {kind:charts}"
    - "哪些 {kind:kinds} (提到|包含) [了] {query}"
  examples:
    - where is SUM(sales) computed
    - is there a chart about churn anywhere
    - which of our dashboards are still unpublished
    - everything that Maria is an owner of
    - whose SQL has a join with customers
    - I need the charts that filter on EMEA
    - где считается SUM(sales)
    - есть ли где-нибудь график про отток
    - какие дашборды ещё не опубликованы
    - всё, чем владеет Мария
    - 哪里用到了 SUM(sales)
    - 有没有关于流失率的图
    - 哪些看板还没发布
    - 玛丽名下都有什么
