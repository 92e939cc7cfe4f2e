commit_changes:
  keywords: [commit, git, check in, version control, закоммит*, коммит, зафиксир*, гит, 提交, 版本库]
  example:
    en: commit {dashboard} from {source} with message "First version"
    ru: закоммить {dashboard} из {source} с сообщением «Первая версия»
    zh: 提交 {source} 上的 {dashboard}，备注“第一版”
  commands:
    - "commit [[(my|the)] changes [(to|of|in)]] [{dashboards}] [(from|on|in) {environment}] [to git] [(to|on) [the] branch {branch:word}] [[with] [(the|a)] [(message|-m)] {message:quoted}]"
    - "(закоммить|закоммитить|зафиксируй) [изменения [в]] [<дашборд>] [{dashboards}] [(из|с|на|в) {environment}] [в git] [в ветку {branch:word}] [с (сообщением|комментарием) {message:quoted}]"
    - "提交 [<在>] [<看板>] [{dashboards}] [的 (更改|修改)] [到 [分支] {branch:word} [分支]] [[,] (备注|说明|提交信息) [(为|是|:)] {message:quoted}]"

create_branch:
  keywords: [branch, ветк*, бранч*, 分支]
  example:
    en: create branch redesign
    ru: создай ветку redesign
    zh: 创建分支 redesign
  commands:
    - "((create|make|start) [a] [new]|new) [git] branch [[(named|called)] {name:word}] [(from|off) {from_ref:word}]"
    - "(создай|создать|заведи) [новую] ветку [{name:word}] [(от|из) {from_ref:word}]"
    - "[(从|基于) {from_ref:word}] (创建|新建) [一个] [新] 分支 [{name:word}]"

get_git_history:
  keywords: [git, history, log, commits, branches, revision*, versions, uncommitted, истори*, коммиты, коммитов, ветки, версии, 历史, 提交记录, 分支, 未提交]
  example:
    en: show git history
    ru: покажи историю git
    zh: 查看 git 历史
  commands:
    - "[<show>] (git (history|log)|commit history|commits|[git] branches) [(of|for) {dashboard}] [(at|on branch) {ref:word}]"
    - "[<show>] uncommitted changes [<on>]"
    - "[<показать>] ((историю|история) (git|коммитов)|git log|коммиты|ветки) [[для] [<дашборд>] {dashboard}]"
    - "<显示> [{dashboard} 的] (git (历史|日志) [记录]|提交 (历史|记录)|分支)"

deploy_dashboard:
  keywords: [deploy*, from git, roll out, tag, задепло*, депло*, разверн*, разверт*, 部署]
  example:
    en: deploy {dashboard} from main to {target}
    ru: задеплой {dashboard} из main на {target}
    zh: 把 {dashboard} 从 main 部署到 {target}
  commands:
    - "deploy [{dashboards}] [(from|at) [the] [(branch|tag|commit|ref)] {ref} [branch]] [(to|on|onto) {target}]"
    - "deploy (branch|tag|commit) {ref} [(to|on|onto) {target}]"
    - "(задеплой|задеплоить|разверни) [<дашборд>] [{dashboards}] [из [(ветки|тега|коммита)] {ref}] [(на|в) {target}]"
    - "(把|将) [<看板>] {dashboards} [从 [分支] {ref} [分支]] 部署 (到|至) {target} [环境]"
    - "[从 [分支] {ref} [分支]] 部署 [<看板>] [{dashboards}] [(到|至) {target} [环境]]"
