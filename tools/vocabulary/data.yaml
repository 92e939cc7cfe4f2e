run_sql:
  keywords: [sql, select, query, rows, records, how many, count, sum, total, average, top, maximum, group by, per month,
    запрос*, строк*, запис*, сколько, выборк*, посчита*, сумм*, средн*, топ, селект*,
    查询, 语句, 多少, 统计, 总数, 总额, 平均, 几条, 行数, 算]
  example:
    en: run sql "SELECT 1" on {source}
    ru: выполни запрос "SELECT 1" на {source}
    zh: 在 {source} 上执行 SQL "SELECT 1"
  commands:
    - "((run|execute) [this] [(sql [query]|query)]|sql) [<in_database>] [{sql} [((on|in) database|against [database]) {database:identifier}]|{sql:quoted} <in_database>]"
    - "(выполни|выполнить|запусти|запустить|прогони|сделай) [(sql [запрос]|sql-запрос|запрос)] [<в_базе>] [{sql}] [<в_базе>]"
    - "[[在] (数据库 {database:identifier}|{database:identifier} [数据] 库) [(中|上|里)]] (执行|运行|跑) [这条] [sql] [(查询|语句)] [{sql}]"
  examples:
    - "[sql]"
    - how many rows are in [dataset]
    - what was the total revenue last month
    - give me the ten biggest customers by amount
    - let me peek at a few records from [dataset]
    - what is the latest date loaded into the table
    - are there duplicates or nulls in the id column
    - сколько записей в [dataset]
    - посчитай выручку за прошлый месяц
    - выведи десять крупнейших клиентов по сумме
    - покажи несколько строк из [dataset]
    - за какую последнюю дату загружены данные
    - "[dataset] 表里有多少条数据"
    - 算一下上个月的总收入
    - 按金额列出前十名客户
    - 取几行 [dataset] 的数据看看
    - 表里最新的数据是哪天的

explore_database:
  keywords: [database*, schema*, tables, columns, fields, structure, data type*, connection*, explore, warehouse,
    баз*, бд, схем*, таблиц*, столбц*, колонк*, поля, полей, структур*, тип*, подключени*,
    数据库, 模式, 字段, 结构, 哪些表, 哪些列, 类型, 数仓]
  example:
    en: list databases on {source}
    ru: покажи базы данных на {source}
    zh: 列出 {source} 上的数据库
  commands:
    - "(<show>|explore|browse|what|which) (databases|database [connections]|schemas|tables) [<exist>]"
    - "(explore|browse|(<show>|what|which) (schemas|tables) [are] (of|in)) (schema {schema:identifier}|{schema:identifier} schema|[database] {database:identifier} [database] [schema {schema:identifier}]) [<in_database>]"
    - "((<show>|what|which) (columns|fields|schema|structure) [are] (of|in|for) [table]|describe table) {table:identifier} [table] [<in_database>]"
    - "(what|which) (columns|fields) does [table] {table:identifier} [table] have"
    - "(<показать>|какие [<есть>]) (базы [данных]|баз [данных]|схемы|схем|таблицы|таблиц) [<есть>] [[в] (схеме|схемы) {schema:identifier}] [<в_базе>]"
    - "(<показать>|какие [<есть>]|опиши) [(столбцы|колонки|поля|структуру|схему) [<есть>] [(в|у)]] (таблицы|таблице|таблицу) {table:identifier} [<в_базе>]"
    - "<показать> (столбцы|колонки|поля) {table:identifier}"
    - "(<显示>|<有哪些>) [<在>] (数据库|表|模式)"
    - "[<显示>] [<在>] (数据库 {database:identifier}|{database:identifier} [数据] 库) [(下|中|里)] [<有哪些>] (表|模式)"
    - "[<显示>] ((模式|schema) {schema:identifier}|{schema:identifier} (模式|schema)) [(下|下面|中|里)] [<有哪些>] 表"
    - "[<显示>] [<在>] [表] {table:identifier} [表] [(中|里)] [<有哪些>] (字段|列|[表] 结构)"
  examples:
    - what fields does [dataset] have
    - which tables live in the analytics schema
    - what type is the created_at column
    - what data sources is prod connected to
    - I need to see how the warehouse is laid out
    - is there a table with invoices in the database
    - какие поля есть в [dataset]
    - что лежит в схеме analytics
    - какого типа колонка created_at
    - к каким базам подключён прод
    - хочу понять, как устроено хранилище
    - "[dataset] 有哪些字段"
    - analytics 模式下面有什么表
    - created_at 这一列是什么类型
    - 生产连了哪些库
    - 我想了解数仓是怎么组织的

search_datasets:
  keywords: [dataset*, data set*, data source*, datasource*, virtual, датасет*, набор* данных, наборы данных, наборов данных, источник*, виртуальн*, витрин*, 数据集, 数据源, 虚拟]
  example:
    en: list datasets on {source}
    ru: покажи датасеты на {source}
    zh: 列出 {source} 上的数据集
  commands:
    - "[<find>] [(available|existing|{environment})] datasets"
    - "(which|what) datasets [<exist>]"
    - "<show> datasets [that] we have"
    - "<find> (datasets|dataset) [<about>] {query:topic} [in name]"
    - "(find|search [for]|look for) {query:topic} (datasets|dataset)"
    - "[(<найти>|какие [<есть>])] (датасеты|датасетов|наборы данных|наборов данных) [<есть>]"
    - "<найти> (датасет|датасеты|датасетов|набор данных|наборы данных) [<про>] {query:topic}"
    - "(<查找>|<有哪些>) [<在>] [<有哪些>] 数据集 [列表]"
    - "(搜索|查找|搜|找) 数据集 {query:topic}"
    - "(搜索|查找|搜|找|找出) [<在>] [<关于>] {query:topic} [(相关|有关)] 数据集"
  examples:
    - is there already a dataset for refunds
    - what data can I build a chart on
    - which of our datasets are virtual
    - has [dataset] been registered in Superset
    - I need the source with customer addresses
    - where is the shipping data exposed for analysts
    - уже есть датасет по возвратам
    - на каких данных можно построить график
    - какие из наших наборов виртуальные
    - заведена ли [dataset] в Superset
    - ищу источник с адресами клиентов
    - 有没有现成的退款数据集
    - 我能用哪些数据来做图表
    - 哪些是虚拟数据集
    - "[dataset] 在 Superset 里注册了吗"
    - 我要找有客户地址的数据源

search_documents:
  keywords: [document*, docs, runbook*, attach*, file*, pdf, spreadsheet*, excel, xlsx, csv, sheet*, upload*, procedure*, policy, guide*, manual, playbook, instruction*, knowledge base,
    документ*, ранбук*, вложени*, файл*, регламент*, инструкци*, эксел*, приложенн*, прикреп*, загруженн*, руководств*, процедур*, базе знаний,
    文档, 手册, 附件, 文件, 表格, 上传, 规范, 流程, 知识库, 指南,
    handbook, памятк*, 须知]
  example:
    en: search documents for rollback
    ru: найди в документах откат
    zh: 在文档中搜索回滚
  commands:
    - "(search|look) [(in|through)] <documents> [(for|about) {query:topic}]"
    - "(find|search [for]|look (for|up)) {query:topic} in <documents>"
    - "(найди|найти|поищи|поиск) (в|во|по) <документы> [[<про>] {query:topic}]"
    - "(найди|найти|поищи) {query:topic} (в|во) <документы>"
    - "[在] <文档> [(中|里)] (搜索|查找|搜|找|查) [<关于>] {query:topic}"
    - "(搜索|查找|搜) <文档> [(中|里)] [[<关于>] {query:topic}]"
  examples:
    - what does our runbook say about releases
    - summarise the PDF that I attached
    - how many lines in my spreadsheet are marked urgent
    - what is the approved procedure for an outage
    - add up the amounts in the uploaded file
    - according to the guide, whom do I call at night
    - что сказано в регламенте про релизы
    - перескажи приложенный PDF
    - сколько строк в моей табличке помечено срочными
    - какой у нас порядок действий при аварии
    - просуммируй столбец в загруженном файле
    - 运维手册里关于发布是怎么说的
    - 总结一下我传的 PDF
    - 我的表格里有多少行标了紧急
    - 出故障时规定的处理流程是什么
    - 把附件里的金额加起来
