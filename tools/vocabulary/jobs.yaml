get_task_status:
  keywords: [job*, task*, background, progress, finished, still running, задач*, фонов*, прогресс*, закончил*, 任务, 作业, 进度, 后台]
  example:
    en: list jobs
    ru: покажи задачи
    zh: 列出任务
  commands:
    - "[<show>] [background] (jobs|tasks)"
    - "[<show>] (job|task) status"
    - "[<show>] [status of] (job|task) {task_id:change_id}"
    - "[<показать>] [фоновые] (задачи|задач)"
    - "[<показать>] [статус] (задачу|задачи) {task_id:change_id}"
    - "<显示> [后台] 任务 [{task_id:change_id}] [[的] (状态|进度)]"
