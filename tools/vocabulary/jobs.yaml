get_task_status:
  keywords: [job*, task*, background, progress, finish*, still running, done yet, complete*, queue*, stuck, how far,
    задач*, задани*, джоб*, таск*, фонов*, прогресс*, закончил*, завершил*, выполняется, очеред*, завис, готов*,
    任务, 作业, 进度, 后台, 完成了, 跑完, 好了吗, 卡住, 还在,
    kicked off, any news, i started, i launched, я запустил*, 我发起, 我启动]
  example:
    en: list jobs
    ru: покажи задачи
    zh: 列出任务
  commands:
    - "[(<show>|check|what is|what's)] [(status|progress) of] [(running|active|recent|{status})] [background] (jobs|tasks|job|task) [(status|progress)] [{task_id:id}] [(status|progress)]"
    - "(what|which) [background] (jobs|tasks) are running"
    - "[(<показать>|<проверить>|какой)] [(статус|состояние|прогресс)] [(активные|запущенные|{status})] [(фоновые|фоновых|фоновой)] (задачи|задач|задачу|задания|заданий) [{task_id:id}]"
    - "[(<显示>|<有哪些>)] [(后台|正在运行|运行中)] (任务|作业) [{task_id:id}] [(状态|进度|列表)]"
  examples:
    - has the backup finished yet
    - how far along is the migration
    - is anything still running in the background
    - the check I started seems stuck
    - did that long operation succeed or fail
    - how much longer will it take
    - бэкап уже закончился
    - как там продвигается перенос
    - что сейчас крутится в фоне
    - проверка, которую я запустил, зависла
    - долго ещё ждать
    - 备份跑完了吗
    - 迁移进行到哪一步了
    - 后台还有什么在运行
    - 刚才启动的检查好像卡住了
    - 还要等多久
