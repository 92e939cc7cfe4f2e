run_sql:
  keywords: [sql, select, query, rows, how many, count, запрос*, строк*, сколько, выборк*, 查询, 语句, 多少]
  example:
    en: run sql "SELECT 1" on {source}
    ru: выполни запрос "SELECT 1" на {source}
    zh: 在 {source} 上执行 SQL "SELECT 1"
  commands:
    - "(run|execute) [(a|the)] (sql [query]|query) [{sql}] [(on|in|against) database {database:word}] [(on|in) {environment}]"
    - "(run|execute) [(sql|query)] {sql:quoted} (on|in|against) [database] {database:word} (on|in) {environment}"
    - "(выполни|выполнить|запусти) (sql [запрос]|запрос) [{sql}] [в базе {database:word}] [<на>]"
    - "[<在>] [数据库 {database:word} [(中|上)]] (执行|运行) (sql|查询) [{sql}]"

explore_database:
  keywords: [database*, schema*, table*, column*, explore, баз*, схем*, таблиц*, столбц*, колонк*, 数据库, 模式, 字段, 表结构, 哪些表]
  example:
    en: list databases on {source}
    ru: покажи базы данных на {source}
    zh: 列出 {source} 上的数据库
  commands:
    - "(<show>|explore) databases [<on>]"
    - "<show> (schemas|tables) [(on|in) {environment}]"
    - "(explore [the] database|<show> (schemas|tables) (of|in) [database]) {database:word} [schema {schema:word}] [(on|in) {environment}]"
    - "<show> columns (of|in) [the] [table] {table:word} [in database {database:word}] [(on|in) {environment}]"
    - "<показать> (базы [данных]|схемы|таблицы) [(в базе|базы) {database:word}] [<на>]"
    - "<показать> (столбцы|колонки|поля) [таблицы] {table:word} [в базе {database:word}] [<на>]"
    - "<显示> [<在>] 数据库 [{database:word} [(中|里)] 的 (表|模式)]"
    - "<显示> [<在>] [表] {table:word} [表] 的 (字段|列|结构)"

search_datasets:
  keywords: [dataset*, data source*, virtual, датасет*, набор данных, наборы данных, 数据集]
  example:
    en: list datasets on {source}
    ru: покажи датасеты на {source}
    zh: 列出 {source} 上的数据集
  commands:
    - "[<show>] datasets [<on>]"
    - "(which|what) datasets (are [there]|exist|do we have) [<on>]"
    - "(find|search [for]) (datasets|dataset) [(for|about|named|called|matching|with|like)] {query} [(on|in) {environment}]"
    - "[<показать>] (датасеты|датасетов|наборы данных) [<на>]"
    - "(найди|найти|поищи) (датасет|датасеты) [(про|по|о)] {query} [<на>]"
    - "<显示> [<在>] [所有] 数据集"
    - "[<在>] 有哪些 数据集"
    - "[<在>] (搜索|查找) 数据集 {query}"
