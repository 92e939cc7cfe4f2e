check_warehouse_change:
  keywords: [dbt, manifest, pull request, ddl, alter table, drop column, drop table, warehouse change, schema change, not yet deployed, before merg*,
    манифест*, пул реквест*, изменени* хранилищ*, изменени* схем*, до выкатки, перед слиянием, sql миграци*, 数仓变更, 仓库变更, 表结构变更, 合并请求, 上线前, 迁移脚本]
  example:
    en: check dbt change change.zip against production.zip on {source}
    ru: проверь изменение dbt change.zip относительно production.zip на {source}
    zh: 在 {source} 上对比 production.zip 检查 dbt 变更 change.zip
  commands:
    - "check (dbt|warehouse) change [{file:archive}] [against {before:archive}]"
    - "(проверь|проверить|проверьте) изменение (dbt|хранилища) [{file:archive}] [(относительно|против) {before:archive}]"
    - "[对比 {before:archive}] 检查 (dbt|数仓) 变更 [{file:archive}]"
    - "(what would|what will) {sql:ddl} break"
    - "(check|is it safe to run) {sql:ddl}"
    - "что сломает {sql:ddl}"
    - "{sql:ddl} 会 (破坏|影响) (什么|哪些)"
  examples:
    - will this dbt pull request break any dashboards
    - here is the target folder of my branch, is it safe to merge
    - what happens in Superset if we run this ALTER TABLE
    - the data team wants to ship this DDL tomorrow, who must be warned
    - compare these two manifests and tell me what stops working
    - review the attached migration script before it goes to the warehouse
    - сломает ли этот пул-реквест в dbt какие-нибудь дашборды
    - вот папка target моей ветки, можно ли сливать
    - что будет с суперсетом, если выполнить этот ALTER TABLE
    - 这个 dbt 合并请求会不会弄坏看板
    - 这是我分支的 target 目录，能合并吗
    - 明天要在数仓执行这段 DDL，要通知谁

import_dbt_docs:
  keywords: [dbt, dbt docs, dbt description*, model description*, schema yml,
    описани* из dbt, документаци* dbt, описани* моделей, dbt 文档, dbt 描述, 模型描述, 模型说明]
  example:
    en: import dbt docs from production.zip on {source}
    ru: импортируй описания dbt из production.zip на {source}
    zh: 在 {source} 上从 production.zip 导入 dbt 文档
  commands:
    - "(import|sync) dbt (docs|descriptions) [from {file:archive}] [(to|into) {environment}]"
    - "(импортируй|импортировать|импортируйте|перенеси) (описания|документацию) dbt [из {file:archive}]"
    - "[从 {file:archive}] 导入 dbt (文档|描述)"
    - "(import|load|pull) (descriptions|docs) from (dbt|{file:archive}) [(to|into) {environment}]"
    - "(把|将) [{file:archive} (里|中)] dbt (文档|描述) (导入|同步) [到] {environment}"
  examples:
    - copy what we wrote about our dbt models to the datasets
    - analysts should see the column docs from dbt in Superset
    - fill in empty descriptions from this manifest
    - bring the texts of schema.yml over
    - keep dataset descriptions in step with dbt
    - replace our column notes with those of the dbt project
    - перенеси то, что написано о моделях dbt, в датасеты
    - заполни пустые описания из этого манифеста
    - пусть аналитики видят документацию столбцов из dbt
    - 把 dbt 模型的说明搬到数据集上
    - 用这个 manifest 补上空的描述
    - 让分析师在 Superset 里看到 dbt 的字段文档

export_dbt_exposures:
  keywords: [dbt, exposure*, dbt lineage, dbt graph, экспозици*, граф* dbt, dbt 血缘, 曝光, 下游看板]
  example:
    en: export dbt exposures for production.zip on {source}
    ru: экспортируй exposures dbt для production.zip на {source}
    zh: 在 {source} 上为 production.zip 导出 dbt exposures
  commands:
    - "(export|write|generate) dbt exposures [for {file:archive}] [from {environment}]"
    - "(экспортируй|экспортировать|экспортируйте|выгрузи) exposures dbt [для {file:archive}]"
    - "[为 {file:archive}] (导出|生成) dbt exposures"
    - "(export|write|generate) [dbt] exposures (for|of) {environment}"
    - "(экспортируй|выгрузи|сгенерируй) [dbt] exposures [для {environment}]"
  examples:
    - show our dashboards in the dbt lineage graph
    - I want dbt to know which boards read each model
    - make the exposures file for our project
    - list the dashboards downstream of the models as YAML for dbt
    - dbt docs should link to Superset with the owners
    - update exposures.yml from what is live
    - покажи наши дашборды в графе dbt
    - пусть dbt знает, какие дашборды читают каждую модель
    - сделай файл exposures для нашего проекта
    - 让看板出现在 dbt 的血缘图里
    - 我想让 dbt 知道每个模型被哪些看板使用
    - 给我们的项目生成 exposures 文件
