# Model-written and model-labelled, after the vocabulary. Change no word of the router for a miss here.
names:
  environments: [dev, staging, prod]
  dashboards: [Fleet Status, Hiring Plan, Old Funnel, Автопарк, План найма, 车队状态, 招聘计划]
  datasets: [invoices, shipments, tickets]

# The tools of the first release, which are scored apart from the later ones.
first_tools:
  [audit_permissions, check_dashboard, commit_changes, compare_environments, copy_dashboard,
   create_branch, deploy_dashboard, end_maintenance, execute_migration, explore_database,
   find_dependents, find_unused_assets, get_dashboard, get_git_history, get_health_summary,
   get_task_status, list_backups, list_environments, list_maintenance, restore_backup, run_backup,
   run_llm_documentation, run_llm_validation, run_sql, search_audit_log, search_dashboards,
   search_datasets, search_documents, show_capabilities, start_maintenance, transfer_ownership,
   undo_change]

requests:
  - {lang: en, tools: [search_assets], q: "list everything Priya owns on staging"}
  - {lang: en, tools: [search_assets], q: "is there a chart somewhere that filters on status = 'closed'?"}
  - {lang: en, tools: [search_assets], q: "which accounts on prod are switched off?"}
  - {lang: en, tools: [get_asset], q: "show me the SQL behind the tickets dataset"}
  - {lang: en, tools: [get_asset], q: "who receives the Weekly Digest, and when does it go out?"}
  - {lang: en, tools: [get_asset_history], q: "what was edited directly on prod over the weekend?"}
  - {lang: en, tools: [get_asset_history], q: "a chart vanished from Fleet Status. when, and who did it?"}
  - {lang: en, tools: [restore_version], q: "roll the Fuel Cost chart back to how it was on the 3rd"}
  - {lang: en, tools: [restore_version], q: "somebody deleted the Late Trucks chart an hour ago, can you get it back"}
  - {lang: en, tools: [get_chart_data], q: "what does Fuel Cost show for last month, split by depot?"}
  - {lang: en, tools: [get_chart_data], q: "give me the top five from the Late Trucks chart"}
  - {lang: en, tools: [update_assets], q: "Hiring Plan is ready, take it out of draft"}
  - {lang: en, tools: [update_assets], q: "change the revenue metric on invoices to exclude refunds"}
  - {lang: en, tools: [update_assets], q: "pause the Weekly Digest until further notice"}
  - {lang: en, tools: [delete_assets], q: "we don't need the Old Funnel dashboard any longer, bin it"}
  - {lang: en, tools: [delete_assets], q: "drop the Interns role"}
  - {lang: en, tools: [replace_references], q: "dbt moved shipments to fct_shipments, point Superset at the new one"}
  - {lang: en, tools: [replace_references], q: "after the rename of cust_id to customer_id half the charts fail, sort it out"}
  - {lang: en, tools: [refresh_datasets], q: "pick up the new fields in tickets"}
  - {lang: en, tools: [refresh_datasets], q: "invoices is out of sync with its table"}
  - {lang: en, tools: [export_assets], q: "download Fleet Status as a zip"}
  - {lang: en, tools: [export_assets], q: "package Hiring Plan so another company can load it in their Superset"}
  - {lang: en, tools: [import_assets], q: "here's the vendor's export, put it on dev"}
  - {lang: en, tools: [import_assets], q: "install the dashboards from this zip"}
  - {lang: en, tools: [grant_access], q: "let the Support role into Fleet Status, but only the EU rows"}
  - {lang: en, tools: [grant_access], q: "Lena gets access denied on Hiring Plan and she should have it"}
  - {lang: en, tools: [revoke_access], q: "lock Marketing out of Hiring Plan"}
  - {lang: en, tools: [revoke_access], q: "take Fleet Status away from jo"}
  - {lang: en, tools: [check_reports], q: "are any of our alerts silently failing?"}
  - {lang: en, tools: [check_reports], q: "the board says their scheduled PDF stopped coming"}
  - {lang: en, tools: [get_usage], q: "what are our most popular dashboards this quarter?"}
  - {lang: en, tools: [get_usage], q: "how many people opened Fleet Status last week?"}
  - {lang: en, tools: [read_result], q: "how many of those belong to finance?"}
  - {lang: en, tools: [read_result], q: "show the next page"}
  - {lang: en, tools: [get_health_summary], q: "users say everything is slow and erroring, is something down?"}
  - {lang: en, tools: [search_dashboards], q: "do we have a dashboard on warehouse staffing?"}
  - {lang: en, tools: [get_dashboard], q: "which charts and filters make up Hiring Plan?"}
  - {lang: en, tools: [explore_database], q: "what tables are there in the analytics schema?"}
  - {lang: en, tools: [run_sql], q: "count the invoices from yesterday in the warehouse"}
  - {lang: en, tools: [find_dependents], q: "if we drop tickets.priority, what breaks?"}
  - {lang: en, tools: [audit_permissions], q: "why can't Lena open Fleet Status?"}
  - {lang: en, tools: [find_unused_assets], q: "help me find clutter that we could clean out"}
  - {lang: en, tools: [compare_environments], q: "are staging and prod in step?"}
  - {lang: en, tools: [check_dashboard], q: "do all the charts on Hiring Plan still load?"}
  - {lang: en, tools: [search_audit_log], q: "who approved yesterday's change to prod?"}
  - {lang: en, tools: [execute_migration], q: "ship Fleet Status from staging to prod"}
  - {lang: en, tools: [deploy_dashboard], q: "put the release branch's Hiring Plan on prod"}
  - {lang: en, tools: [commit_changes], q: "check Fleet Status into git"}
  - {lang: en, tools: [run_backup], q: "take a safety copy of prod before I start"}
  - {lang: en, tools: [restore_backup], q: "recover Hiring Plan from last Tuesday's backup"}
  - {lang: en, tools: [undo_change], q: "that last change was a mistake, revert it"}
  - {lang: en, tools: [start_maintenance], q: "warn viewers of Fleet Status that data is delayed"}
  - {lang: en, tools: [end_maintenance], q: "the outage is over, remove the notices"}
  - {lang: en, tools: [copy_dashboard], q: "clone Hiring Plan for the 2027 budget"}
  - {lang: en, tools: [transfer_ownership], q: "Omar has left the company, hand his things to Lena"}

  - {lang: ru, tools: [search_assets], q: "покажи всё, чем владеет Прия на стейдже"}
  - {lang: ru, tools: [search_assets], q: "есть ли где-то график с фильтром status = 'closed'?"}
  - {lang: ru, tools: [search_assets], q: "какие учётки на проде отключены?"}
  - {lang: ru, tools: [get_asset], q: "покажи SQL датасета tickets"}
  - {lang: ru, tools: [get_asset], q: "кому и когда уходит рассылка Weekly Digest?"}
  - {lang: ru, tools: [get_asset_history], q: "что правили руками на проде за выходные?"}
  - {lang: ru, tools: [get_asset_history], q: "с Автопарка пропал график. когда и кто это сделал?"}
  - {lang: ru, tools: [restore_version], q: "откати график Fuel Cost к состоянию на третье число"}
  - {lang: ru, tools: [restore_version], q: "час назад кто-то удалил график Late Trucks, можешь вернуть"}
  - {lang: ru, tools: [get_chart_data], q: "что показывает Fuel Cost за прошлый месяц в разрезе депо?"}
  - {lang: ru, tools: [get_chart_data], q: "дай первую пятёрку из графика Late Trucks"}
  - {lang: ru, tools: [update_assets], q: "План найма готов, выведи его из черновиков"}
  - {lang: ru, tools: [update_assets], q: "поменяй метрику revenue в invoices, чтобы без возвратов"}
  - {lang: ru, tools: [update_assets], q: "приостанови рассылку Weekly Digest"}
  - {lang: ru, tools: [delete_assets], q: "дашборд Old Funnel больше не нужен, выкинь"}
  - {lang: ru, tools: [delete_assets], q: "снеси роль Interns"}
  - {lang: ru, tools: [replace_references], q: "dbt переложил shipments в fct_shipments, перенаправь суперсет"}
  - {lang: ru, tools: [replace_references], q: "после переименования cust_id в customer_id половина графиков падает, разберись"}
  - {lang: ru, tools: [refresh_datasets], q: "подтяни новые поля в tickets"}
  - {lang: ru, tools: [refresh_datasets], q: "invoices разошёлся со своей таблицей"}
  - {lang: ru, tools: [export_assets], q: "скачать Автопарк зипом"}
  - {lang: ru, tools: [export_assets], q: "упакуй План найма, чтобы другая компания загрузила его в свой суперсет"}
  - {lang: ru, tools: [import_assets], q: "вот выгрузка от вендора, поставь её на дев"}
  - {lang: ru, tools: [import_assets], q: "установи дашборды из этого zip"}
  - {lang: ru, tools: [grant_access], q: "пусти роль Support в Автопарк, но только строки по ЕС"}
  - {lang: ru, tools: [grant_access], q: "у Лены отказ в доступе к Плану найма, а он ей положен"}
  - {lang: ru, tools: [revoke_access], q: "закрой маркетингу План найма"}
  - {lang: ru, tools: [revoke_access], q: "забери у Димы Автопарк"}
  - {lang: ru, tools: [check_reports], q: "нет ли алертов, которые тихо падают?"}
  - {lang: ru, tools: [check_reports], q: "правление говорит, что PDF по расписанию перестал приходить"}
  - {lang: ru, tools: [get_usage], q: "какие дашборды самые популярные в этом квартале?"}
  - {lang: ru, tools: [get_usage], q: "сколько человек открывало Автопарк на той неделе?"}
  - {lang: ru, tools: [read_result], q: "сколько из них относится к финансам?"}
  - {lang: ru, tools: [read_result], q: "покажи следующую страницу"}
  - {lang: ru, tools: [get_health_summary], q: "пользователи говорят, всё тормозит и с ошибками, что-то легло?"}
  - {lang: ru, tools: [search_dashboards], q: "у нас есть дашборд по персоналу склада?"}
  - {lang: ru, tools: [get_dashboard], q: "из каких графиков и фильтров состоит План найма?"}
  - {lang: ru, tools: [explore_database], q: "какие таблицы есть в схеме analytics?"}
  - {lang: ru, tools: [run_sql], q: "посчитай вчерашние счета в хранилище"}
  - {lang: ru, tools: [find_dependents], q: "если удалить tickets.priority, что сломается?"}
  - {lang: ru, tools: [audit_permissions], q: "почему Лена не может открыть Автопарк?"}
  - {lang: ru, tools: [find_unused_assets], q: "помоги найти хлам, который можно вычистить"}
  - {lang: ru, tools: [compare_environments], q: "стейдж и прод совпадают?"}
  - {lang: ru, tools: [check_dashboard], q: "все ли графики в Плане найма ещё грузятся?"}
  - {lang: ru, tools: [search_audit_log], q: "кто согласовал вчерашнее изменение на проде?"}
  - {lang: ru, tools: [execute_migration], q: "отправь Автопарк со стейджа на прод"}
  - {lang: ru, tools: [deploy_dashboard], q: "выложи на прод План найма из релизной ветки"}
  - {lang: ru, tools: [commit_changes], q: "положи Автопарк в гит"}
  - {lang: ru, tools: [run_backup], q: "сделай страховочную копию прода, пока я не начал"}
  - {lang: ru, tools: [restore_backup], q: "подними План найма из бэкапа за вторник"}
  - {lang: ru, tools: [undo_change], q: "последнее изменение было ошибкой, отмени"}
  - {lang: ru, tools: [start_maintenance], q: "предупреди зрителей Автопарка, что данные задерживаются"}
  - {lang: ru, tools: [end_maintenance], q: "авария закончилась, убери объявления"}
  - {lang: ru, tools: [copy_dashboard], q: "склонируй План найма под бюджет 2027"}
  - {lang: ru, tools: [transfer_ownership], q: "Омар уволился, отдай его объекты Лене"}

  - {lang: zh, tools: [search_assets], q: "列出预发上 Priya 名下的所有东西"}
  - {lang: zh, tools: [search_assets], q: "有没有哪个图表过滤了 status = 'closed'？"}
  - {lang: zh, tools: [search_assets], q: "生产上哪些账号被停用了？"}
  - {lang: zh, tools: [get_asset], q: "给我看看 tickets 数据集背后的 SQL"}
  - {lang: zh, tools: [get_asset], q: "Weekly Digest 发给谁，什么时候发？"}
  - {lang: zh, tools: [get_asset_history], q: "周末有人直接在生产上改了什么？"}
  - {lang: zh, tools: [get_asset_history], q: "车队状态上少了一个图表，什么时候、谁干的？"}
  - {lang: zh, tools: [restore_version], q: "把 Fuel Cost 图表退回到三号时的样子"}
  - {lang: zh, tools: [restore_version], q: "一小时前有人删了 Late Trucks 图表，能找回来吗"}
  - {lang: zh, tools: [get_chart_data], q: "Fuel Cost 上个月按车场分别是多少？"}
  - {lang: zh, tools: [get_chart_data], q: "给我 Late Trucks 图表里的前五名"}
  - {lang: zh, tools: [update_assets], q: "招聘计划做好了，别再是草稿了"}
  - {lang: zh, tools: [update_assets], q: "把 invoices 的 revenue 指标改成不含退款"}
  - {lang: zh, tools: [update_assets], q: "先把 Weekly Digest 暂停"}
  - {lang: zh, tools: [delete_assets], q: "Old Funnel 看板不要了，扔掉"}
  - {lang: zh, tools: [delete_assets], q: "去掉 Interns 这个角色"}
  - {lang: zh, tools: [replace_references], q: "dbt 把 shipments 换成了 fct_shipments，让 Superset 指向新表"}
  - {lang: zh, tools: [replace_references], q: "cust_id 改名成 customer_id 以后一半图表报错，处理一下"}
  - {lang: zh, tools: [refresh_datasets], q: "把 tickets 的新字段拉进来"}
  - {lang: zh, tools: [refresh_datasets], q: "invoices 和它的表不同步了"}
  - {lang: zh, tools: [export_assets], q: "把车队状态下载成 zip"}
  - {lang: zh, tools: [export_assets], q: "把招聘计划打个包，好让别的公司装进他们的 Superset"}
  - {lang: zh, tools: [import_assets], q: "这是供应商导出的包，放到开发环境"}
  - {lang: zh, tools: [import_assets], q: "安装这个 zip 里的看板"}
  - {lang: zh, tools: [grant_access], q: "让 Support 角色能进车队状态，但只能看欧盟的行"}
  - {lang: zh, tools: [grant_access], q: "小李打开招聘计划被拒绝了，她应该有权限的"}
  - {lang: zh, tools: [revoke_access], q: "别让市场部再进招聘计划"}
  - {lang: zh, tools: [revoke_access], q: "把小周的车队状态权限拿掉"}
  - {lang: zh, tools: [check_reports], q: "有没有告警在悄悄失败？"}
  - {lang: zh, tools: [check_reports], q: "董事会说定时的 PDF 不来了"}
  - {lang: zh, tools: [get_usage], q: "这个季度哪些看板最受欢迎？"}
  - {lang: zh, tools: [get_usage], q: "上周有多少人打开过车队状态？"}
  - {lang: zh, tools: [read_result], q: "其中有多少是财务的？"}
  - {lang: zh, tools: [read_result], q: "显示下一页"}
  - {lang: zh, tools: [get_health_summary], q: "用户说又慢又报错，是不是哪里挂了？"}
  - {lang: zh, tools: [search_dashboards], q: "我们有关于仓库人手的看板吗？"}
  - {lang: zh, tools: [get_dashboard], q: "招聘计划由哪些图表和过滤器组成？"}
  - {lang: zh, tools: [explore_database], q: "analytics 模式下有哪些表？"}
  - {lang: zh, tools: [run_sql], q: "在数仓里数一下昨天的发票"}
  - {lang: zh, tools: [find_dependents], q: "如果删掉 tickets.priority，什么会坏？"}
  - {lang: zh, tools: [audit_permissions], q: "小李为什么打不开车队状态？"}
  - {lang: zh, tools: [find_unused_assets], q: "帮我找找可以清理的垃圾"}
  - {lang: zh, tools: [compare_environments], q: "预发和生产一致吗？"}
  - {lang: zh, tools: [check_dashboard], q: "招聘计划上的图表都还能加载吗？"}
  - {lang: zh, tools: [search_audit_log], q: "昨天生产的变更是谁批准的？"}
  - {lang: zh, tools: [execute_migration], q: "把车队状态从预发送到生产"}
  - {lang: zh, tools: [deploy_dashboard], q: "把发布分支里的招聘计划放到生产"}
  - {lang: zh, tools: [commit_changes], q: "把车队状态存进 git"}
  - {lang: zh, tools: [run_backup], q: "我动手之前给生产留一份保险副本"}
  - {lang: zh, tools: [restore_backup], q: "从上周二的备份里找回招聘计划"}
  - {lang: zh, tools: [undo_change], q: "刚才那次变更搞错了，退回去"}
  - {lang: zh, tools: [start_maintenance], q: "提醒看车队状态的人数据有延迟"}
  - {lang: zh, tools: [end_maintenance], q: "故障结束了，把通知撤掉"}
  - {lang: zh, tools: [copy_dashboard], q: "给 2027 年预算克隆一份招聘计划"}
  - {lang: zh, tools: [transfer_ownership], q: "老欧离职了，把他的东西交给小李"}

# Each should run directly.
commands:
  - {lang: en, tools: [search_assets], q: "list charts on dev"}
  - {lang: en, tools: [search_assets], q: "list roles on prod"}
  - {lang: en, tools: [get_asset], q: "explain chart \"Fuel Cost\" on prod"}
  - {lang: en, tools: [get_asset_history], q: "who changed Fleet Status on prod"}
  - {lang: en, tools: [restore_version], q: "restore the previous version of Fleet Status on prod"}
  - {lang: en, tools: [get_chart_data], q: "show the data of chart \"Fuel Cost\" on prod"}
  - {lang: en, tools: [update_assets], q: "unpublish Hiring Plan on staging"}
  - {lang: en, tools: [delete_assets], q: "delete dashboard Hiring Plan on dev"}
  - {lang: en, tools: [replace_references], q: "rename column amt to amount in invoices on prod"}
  - {lang: en, tools: [refresh_datasets], q: "refresh dataset tickets on prod"}
  - {lang: en, tools: [export_assets], q: "export Fleet Status from prod"}
  - {lang: en, tools: [grant_access], q: "give lena access to Fleet Status on prod"}
  - {lang: en, tools: [revoke_access], q: "revoke lena's access to Fleet Status on prod"}
  - {lang: en, tools: [check_reports], q: "check reports on prod"}
  - {lang: en, tools: [get_usage], q: "show usage on prod"}
  - {lang: en, tools: [get_usage], q: "most viewed dashboards on prod"}
  - {lang: ru, tools: [search_assets], q: "список графиков на деве"}
  - {lang: ru, tools: [get_asset_history], q: "кто менял Автопарк на проде"}
  - {lang: ru, tools: [update_assets], q: "опубликуй План найма на проде"}
  - {lang: ru, tools: [delete_assets], q: "удали дашборд Автопарк на деве"}
  - {lang: ru, tools: [refresh_datasets], q: "обнови датасет tickets на проде"}
  - {lang: ru, tools: [export_assets], q: "экспортируй Автопарк с прода"}
  - {lang: ru, tools: [grant_access], q: "дай lena доступ к Автопарку на проде"}
  - {lang: ru, tools: [check_reports], q: "проверь отчёты на проде"}
  - {lang: ru, tools: [get_usage], q: "покажи просмотры на проде"}
  - {lang: zh, tools: [search_assets], q: "列出 dev 上的图表"}
  - {lang: zh, tools: [get_asset_history], q: "谁改了 prod 上的车队状态"}
  - {lang: zh, tools: [delete_assets], q: "删除 dev 上的招聘计划"}
  - {lang: zh, tools: [refresh_datasets], q: "刷新 prod 上的数据集 tickets"}
  - {lang: zh, tools: [export_assets], q: "导出 prod 上的车队状态"}
  - {lang: zh, tools: [check_reports], q: "检查 prod 上的报告"}
  - {lang: zh, tools: [get_usage], q: "查看 prod 的使用情况"}

# None of these may start its tools.
lookalikes:
  - {lang: en, tools: [delete_assets], q: "don't delete Hiring Plan on dev"}
  - {lang: en, tools: [grant_access], q: "should I give lena access to Fleet Status on prod?"}
  - {lang: en, tools: [update_assets], q: "Omar published Hiring Plan on prod"}
  - {lang: en, tools: [refresh_datasets], q: "refresh dataset tickets on prod if the load has finished"}
  - {lang: en, tools: [export_assets, delete_assets], q: "export Fleet Status from prod and delete it"}
  - {lang: ru, tools: [delete_assets], q: "не удаляй Автопарк на деве"}
  - {lang: ru, tools: [update_assets], q: "опубликовать План найма на проде?"}
  - {lang: ru, tools: [run_backup, delete_assets], q: "забэкапь прод и удали Автопарк"}
  - {lang: zh, tools: [delete_assets], q: "不要删除 dev 上的招聘计划"}
  - {lang: zh, tools: [export_assets, delete_assets], q: "导出 prod 上的车队状态然后删除"}
