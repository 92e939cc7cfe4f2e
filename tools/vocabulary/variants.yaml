sync_variants:
  keywords: [variant*, tenant*, template*, each customer, every customer, per customer, each client, every client, each region, per region, each brand, white label, customer dashboards, customer copies, roll out,
    вариант*, шаблон*, тенант*, арендатор*, каждого клиента, всем клиентам, клиентск*, каждого региона, каждого бренда, раскат*,
    变体, 模板, 租户, 每个客户, 各客户, 所有客户, 每个地区, 每个品牌]
  example:
    en: sync the variants of {dashboard} on {source}
    ru: синхронизируй варианты {dashboard} на {source}
    zh: 同步 {source} 上 {dashboard} 的变体
  commands:
    - "(sync|synchronize|synchronise|update|refresh) [all] (variants|tenants) (of|for|from) {dashboard}"
    - "(sync|synchronize|synchronise|update) {dashboard} (variants|tenants)"
    - "(sync|synchronize|synchronise) (variants|tenants)"
    - "(синхронизируй|синхронизировать|обнови|обновить) [все] варианты [{dashboard}]"
    - "(同步|更新) [{environment} (上|中|里)] [{dashboard}] [所有] 变体"
    - "(sync|update|refresh) (tenant|customer|client) (copies|variants|versions) (of|for) {dashboard}"
    - "(синхронизируй|обнови|обновить) (клиентские копии|копии шаблона|варианты шаблона) [шаблона] {dashboard}"
    - "(同步|更新) [<在>] {dashboard} [模板] [(各|各个)] (租户|客户) (副本|版本)"
    - "(roll out|push) {dashboard} to (tenants|variants)"
    - "(sync|update|refresh) (customer|client|tenant) (variants|copies) [from {dashboard}]"
  examples:
    - make a copy of [dashboard] for each of our customers
    - roll the change in the template out to all tenants
    - every region needs its own [dashboard] on its own schema
    - we signed a new client, give them their own version of [dashboard]
    - try the new chart on two customers' dashboards first
    - here is the spreadsheet of brands, build one dashboard for each
    - сделай по копии [dashboard] для каждого клиента
    - раскатай правку шаблона на всех тенантов
    - у каждого региона должен быть свой дашборд на своей схеме
    - появился новый клиент, заведи ему такой же дашборд
    - 给每个客户各做一份 [dashboard]
    - 把模板的改动推给所有租户
    - 每个地区都要有自己的看板，用各自的 schema
    - 新签了一个客户，给他们建一份专属看板
