replace_references:
  keywords: [renam*, replace, replac* column, repair, fix, mend, is now called, new name, old name, references, repoint,
    переимен*, замен*, почин*, исправ*, теперь называ*, ссылки на, 重命名, 改名, 更名, 替换, 修复, 修好,
    сменил* имя, сменил* название, новое имя, старое имя, вместо, переехал*, перенаправ*, везде, 改成了, 改叫, 现在叫, 换成, 旧名, 新名, 引用, 迁到了]
  example:
    en: replace column sales with net_amount on {source}
    ru: замени столбец sales на net_amount на {source}
    zh: 在 {source} 上把列 sales 替换为 net_amount
  commands:
    - "(replace|rename|repoint) [references to] {kind:parts} {old:identifier} [<in_table>] (with|to|by|->|→) {new:identifier} [<in_table>]"
    - "(repair|fix) [(renamed|rename of)] {kind:parts} {old:identifier} [<in_table>] (to|->|→) {new:identifier}"
    - "(замени|заменить|замените|переименуй|переименовать) {kind:parts} {old:identifier} [<в_таблице>] (на|в) {new:identifier} [<в_таблице>]"
    - "(把|将) [[(表|数据集)] {table:identifier} [(表|数据集)] [(中|里)]] ({kind:parts} {old:identifier}|{old:identifier} {kind:parts}) (替换|重命名|改名|改|换) (为|成) {new:identifier}"
  examples:
    - the data team renamed sales to net_amount and everything is red
    - amount is called revenue in the warehouse now, fix the charts
    - orders moved to fct_orders, point Superset at it
    - dbt changed a column name, mend whatever uses the old one
    - swap the old revenue metric for the new one everywhere
    - make the dashboards work again after the schema change
    - аналитики переименовали sales в net_amount, и всё сломалось
    - таблица orders теперь называется fct_orders, поправь везде
    - после изменения схемы почини графики
    - поменяй старую метрику на новую во всех чартах
    - 数据组把 sales 改成了 net_amount，图表全挂了
    - orders 表现在叫 fct_orders，帮我都改过来
    - 字段改名之后把看板修好
    - 把所有图表里的旧指标换成新的
    - таблица переехала в другую схему, перенастрой всё на неё
    - поле теперь зовётся иначе, поправь чарты
    - 表换了个名字，把用到它的地方都改过来
    - 那一列现在叫别的名字了，图表全挂了

refresh_datasets:
  keywords: [refresh*, sync columns, resync, new column*, added column*, reload columns, columns from,
    обнови* датасет*, обнови* столб*, обнови* колон*, нов* столб*, нов* колон*, подтян* колон*, 刷新, 同步列, 同步字段, 新字段, 新列, 新增,
    синхрониз*, перечита*, актуализ*, подтян*, нов* пол*, добавил* пол*, добавил* колон*, добавил* столб*, структур* таблиц*, схем* таблиц*, 表结构, 同步, 加了,
    更新字段, 更新列, 重新读取, 元数据]
  example:
    en: refresh dataset orders on {source}
    ru: обнови датасет orders на {source}
    zh: 刷新 {source} 上的数据集 orders
  commands:
    - "(refresh|resync) [columns (of|for|in)] ((dataset|datasets) {datasets:asset}|{datasets:asset} dataset)"
    - "(refresh|sync|resync) columns (of|for|in) [dataset] {datasets:identifier}"
    - "(обнови|обновить|обновите|синхронизируй) [(столбцы|колонки|поля)] (датасет|датасета) {datasets:asset}"
    - "(刷新|同步) (数据集 {datasets:asset}|{datasets:asset} 数据集) [(列|字段)]"
  examples:
    - the table got a new column but Superset does not show it
    - "[dataset] is out of date with its table"
    - pull in the fields that were added in the warehouse
    - drop the columns that no longer exist from [dataset]
    - the column types changed, let Superset know
    - I cannot find the discount field in the chart editor
    - в таблице появилась колонка, а суперсет её не видит
    - подтяни в [dataset] новые поля из базы
    - убери из датасета столбцы, которых больше нет
    - 表里加了字段，Superset 里看不到
    - 把 [dataset] 的列和数据库对齐
    - 去掉数据集里已经不存在的列
    - структура таблицы поменялась, приведи [dataset] в соответствие
    - 数仓的表结构变了，让 [dataset] 跟上

update_assets:
  keywords: [publish, unpublish, certif*, retitle, rename, title, slug, tag, tags, set, edit, change, description, cache, row limit, add metric, calculated column, hide,
    опублик*, сними с публикации, сертифиц*, переименуй, назван*, тег*, описани*, кэш*, измени*, поменяй, добавь метрику, лимит, 发布, 取消发布, 认证, 标题, 标签, 描述, 缓存, 修改, 设置, 添加指标,
    deactivat*, pause, reschedul*, recipient*, add to role, make admin, деактив*, заблокир*, приостанов*, получател*, в роль, 停用, 暂停, 收件人,
    публик*, черновик*, постав*, установи*, пропиши, помет*, заголов*, отключи*, выключи*, включи*, на паузу, расписани*, перенеси на, добавь в,
    назначь роль, сделай админ*, 改成, 改为, 设为, 标记, 加上, 下线, 上线, 草稿, 禁用, 启用, 时间改, 加入, 加到]
  example:
    en: publish dashboard {dashboard} on {source}
    ru: опубликуй дашборд {dashboard} на {source}
    zh: 发布 {source} 上的仪表板 {dashboard}
  commands:
    - "{set.published:publishing} ({names:titles}|{kind:boards} {names:asset})"
    - "(rename|retitle) {kind:kinds} {names:asset} (to|as) {set.name:asset}"
    - "(rename|retitle) {names:titles} (to|as) {set.name:asset}"
    - "(certify|mark) <assets> ([as] certified by|as) {set.certified_by:quoted}"
    - "certify <assets> (by|as) {set.certified_by:asset}"
    - "set slug (of|for) <assets> to {set.slug:identifier}"
    - "set description (of|for) <assets> to {set.description:quoted}"
    - "set cache [(time|timeout)] (of|for) <assets> to {set.cache_timeout:number} [(s|seconds)]"
    - "set row limit (of|for) <assets> to {set.params.row_limit:number}"
    - "(переименуй|переименовать) ({kind:kinds} {names:asset}|{names:titles}) в {set.name:asset}"
    - "(把|将) ({kind:kinds} {names:asset}|{names:titles}) (重命名|改名) (为|成) {set.name:asset}"
    - "{set.active:activation} ({kind:users}|{kind:reports}) {names:asset}"
    - "{set.active:account_switch} {names:identifier}"
    - "(add|put) [user] ({set.users.add:identifier}|{set.users.add:full_name}) (to|in|into) {kind:roles} {names:asset}"
    - "(добавь|добавить) [пользователя] {set.users.add:identifier} в {kind:roles} {names:asset}"
    - "{set.active:activation} {names:asset} ({kind:users}|{kind:reports})"
    - "(把|将) [<在>] {names:titles} {set.published:publishing}"
    - "tag <assets> (as|with) {set.tags.add:identifier}"
    - "add tag {set.tags.add:identifier} to <assets>"
    - "(добавь|добавить|поставь) тег {set.tags.add:identifier} [(к|на|для)] <assets>"
    - "change (title|name) of <assets> to {set.name:asset}"
  examples:
    - send the weekly report at seven instead, and to the CFO too
    - put bob into the analysts role
    - поставь рассылку на паузу
    - 把这个账号停掉
    - "[dashboard] is ready, let everybody see it"
    - turn [dashboard] back into a draft
    - mark these as approved by the finance team
    - the revenue metric should exclude refunds
    - give that chart a better name
    - keep results of [dataset] for an hour
    - add a margin calculation to [dataset]
    - сделай [dashboard] снова черновиком
    - в метрике выручки не должно быть возвратов
    - отметь их как проверенные финансами
    - добавь в [dataset] вычисляемый столбец
    - 把 [dashboard] 改回草稿
    - 收入指标要去掉退款
    - 给这些看板加上财务标签
    - 给 [dataset] 加一个计算列
    - пусть этот отчёт уходит по пятницам в девять
    - сделай Олега администратором
    - "[dashboard] пора показать всем, он готов"
    - 把周报改到每周五九点发
    - 把小李放进分析师角色
    - 给 [dashboard] 换个名字

delete_assets:
  keywords: [delete, remove, get rid of, clean up, drop, purge, trash,
    удали*, снеси, убери, почист*, избав*, 删除, 删掉, 清理, 去掉, 移除,
    снести, сотри, выкин*, выброс*, уничтож*, не нужн*, ненужн*, лишн*, 删了, 删, 清除, 清掉, 扔掉, 不要了, 不需要了, 废弃]
  example:
    en: delete dashboard {dashboard} on {source}
    ru: удали дашборд {dashboard} на {source}
    zh: 删除 {source} 上的仪表板 {dashboard}
  commands:
    - "(delete|remove) ({kind:kinds} {names:asset}|{names:asset} {kind:kinds}) [from {environment}]"
    - "delete {names:titles} [from {environment}]"
    - "(удали|удалить|удалите) ({kind:kinds} {names:asset}|{names:titles}) [(с|из) {environment}]"
    - "(删除|删掉) ({kind:kinds} {names:asset}|{names:titles})"
    - "(把|将) ({kind:kinds} {names:asset}|{names:titles}) (删除|删掉|删了)"
    - "(delete|remove|удали|удалить|删除) {kind:deletable} {names:asset}"
  examples:
    - nobody needs [dashboard] any more, throw it away
    - get those leftover charts out of prod
    - that test dataset can go
    - tidy away the copies I made yesterday
    - we are retiring the old finance boards for good
    - erase the ones you just listed
    - "[dashboard] больше никому не нужен, выкинь"
    - вычисти эти лишние графики
    - тестовый датасет можно снести
    - "[dashboard] 没人用了，扔掉吧"
    - 把刚才列出来的那些图表清掉
    - 那个测试数据集不要了
    - эта роль осталась от старого проекта, пусть её не будет
    - 这条行级规则已经没用了，拿掉
