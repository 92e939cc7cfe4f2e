commit_changes:
  keywords: [commit, committing, git, check in, version control, source control, repo*, new version, record,
    закоммит*, закомит*, коммит, коммитн*, зафиксир*, гит, гите, репозитори*, репу, контрол* верси*, запуш*,
    提交, 版本库, 仓库, 版本控制, 版本管理, 入库]
  example:
    en: commit {dashboard} from {source} with message "First version"
    ru: закоммить {dashboard} из {source} с сообщением «Первая версия»
    zh: 提交 {source} 上的 {dashboard}，备注“第一版”
  commands:
    - "[git] commit [changes [(to|of|in|for)]] [(dashboards|{dashboards})] [changes] [(from|on|in) {environment}] [(to|into) git] [(to|on|into) (branch {branch:ref}|{branch:ref} branch)] [([with] (message|msg|comment)|-m) {message}|[(with|as)] {message:quoted}]"
    - "save {dashboards} [(from|on|in) {environment}] (to|in|into) git [with message {message}]"
    - "(закоммить|закоммитить|закомить|коммитни|зафиксируй|<сделать> коммит) [(изменения|изменений|правки) [(в|по)]] [{dashboards}] [(из|с|со|на|в) {environment}] [в (git|гит)] [в ветку {branch:ref}] [с (сообщением|комментарием) {message}|{message:quoted}]"
    - "(提交 [<在>] [{dashboards}] [(更改|修改|改动|变更)]|(把|将) [<在>] [{dashboards}] [(更改|修改|改动|变更)] 提交) [到 (git|仓库|[分支] {branch:ref} [分支])] [(备注|说明|[提交] 信息|消息) [(为|是|写)] {message}]"
  examples:
    - put the current [dashboard] under version control
    - record today's edits in the repository
    - save this as a new revision with the note [name]
    - I finished editing, store my work in git
    - check the dev dashboards in before I leave
    - we should have a tracked version of [dashboard]
    - положи [dashboard] под контроль версий
    - запиши сегодняшние правки в репозиторий
    - сохрани это новой ревизией с пометкой [name]
    - я закончил править, отправь в гит
    - зафиксируй то, что получилось на деве
    - 把现在的 [dashboard] 纳入版本管理
    - 把今天的改动记到仓库里
    - 存成一个新版本，备注写 [name]
    - 我改完了，存进 git
    - 下班前把开发环境的看板入库

create_branch:
  keywords: [branch, branch off, feature branch, hotfix, separate line, ветк*, бранч*, ответв*, отпочк*, 分支]
  example:
    en: create branch redesign
    ru: создай ветку redesign
    zh: 创建分支 redesign
  commands:
    - "((create|make|start|add|open|cut) [new]|new) [git] (branch [[(named|called)] {name:ref}]|{name:ref} branch) [(from|off [of]|based on) [branch] {from_ref:ref}]"
    - "git (branch|checkout -b) {name:ref}"
    - "branch (off [of]|from) {from_ref:ref} (as|named|called) {name:ref}"
    - "((<сделать>|заведи) [новую] [git] ветку|новая ветка) [[с (именем|названием)] {name:ref}] [(от|из|на основе) [ветки] {from_ref:ref}]"
    - "[(从|基于) {from_ref:ref} [分支]] (创建|新建|建|开|拉) [个] [新] [git] (分支 [[(叫|名为)] {name:ref}]|[(叫|名为)] {name:ref} 分支)"
  examples:
    - I need a separate line of work for the redesign
    - branch off main for the quarterly experiment
    - set up a place in git where I can try things without affecting main
    - start a hotfix from the last release tag
    - give the new feature its own branch
    - fork the repository history for this ticket
    - нужна отдельная линия работы под редизайн
    - ответвись от main для эксперимента
    - хочу пробовать в гите, не трогая основную версию
    - заведи хотфикс от последнего релиза
    - под новую фичу нужен свой бранч
    - 改版需要一条单独的开发线
    - 从 main 切一个出来做实验
    - 我想在 git 里试东西又不影响主干
    - 基于上个发布版本开一个热修复
    - 给新需求单独拉个分支

get_git_history:
  keywords: [git, history, log, commits, branches, revision*, versions, uncommitted, changelog, over time, last commit, evolv*, what changed,
    истори*, коммит*, ветки, веток, верси*, ревизи*, гит*, незакоммич*, менял*, 历史, 提交记录, 分支, 未提交, 版本, 修改记录, 改过]
  example:
    en: show git history
    ru: покажи историю git
    zh: 查看 git 历史
  commands:
    - "[<show>] [(recent|latest)] (git (history|log|commits|status)|(commit|version|change|revision) (history|log)|commits|[git] branches) [(of|for) {dashboard}] [(at|(on|of|for|in) branch) {ref}]"
    - "[<show>] (history|versions) (of|for) {dashboard}"
    - "[<show>] uncommitted changes"
    - "[<показать>] [последние] ([git] (историю|история) [(git|гита|коммитов|изменений|версий)]|(git|гит) (log|лог)|лог (git|коммитов)|коммиты|коммитов|ветки|веток) [[(для|по)] {dashboard}] [в (git|гите)] [[в] (ветки|ветке) {ref}]"
    - "[<显示>] [{dashboard}] [最近] (git [提交] (历史|日志|记录) [记录]|(提交|版本|修改|变更) (历史|记录)|历史版本)"
    - "(<显示>|<有哪些>) [git] 分支"
  examples:
    - how has [dashboard] changed over time
    - what went into the last commit
    - which earlier versions of [dashboard] are there
    - are there edits on dev that are not in the repository yet
    - who last committed [dashboard], and why
    - what branches exist right now
    - как менялся [dashboard] со временем
    - что вошло в последний коммит
    - какие есть прошлые версии [dashboard]
    - есть ли на деве правки, которых нет в репозитории
    - кто последним коммитил и зачем
    - "[dashboard] 都经历过哪些改动"
    - 最近一次提交改了什么
    - "[dashboard] 有哪些旧版本"
    - 开发环境有没有还没入库的修改
    - 仓库里现在有几条分支

deploy_dashboard:
  keywords: [deploy*, from git, from the repo*, roll out, tag*, from main, from branch, committed version, release*,
    задепло*, депло*, разверн*, разверт*, раскат*, из гита, из git, из ветки, из репозитория, тег*, релиз*,
    部署, 标签, 从仓库, 从 git, 发版]
  example:
    en: deploy {dashboard} from main to {target}
    ru: задеплой {dashboard} из main на {target}
    zh: 把 {dashboard} 从 main 部署到 {target}
  commands:
    - "deploy [(dashboard|dashboards|{dashboards})] [<from_git>] [(to|on|onto) {target}] [<from_git>]"
    - "deploy ((branch|tag|commit|ref|version) {ref}|{ref} (branch|tag)|{ref:revision}) [of {dashboards}] (to|on|onto) {target}"
    - "<развернуть> [(<дашборд>|{dashboards})] [<из_гита>] [<в>] [<из_гита>]"
    - "(<развернуть>|выкати|накати) [<в>] {dashboards} [<в>] из (ветки|тега|коммита) {ref} [<в>]"
    - "(<развернуть>|выкати) ((ветку|тег|коммит|версию) {ref}|{ref:revision}) <в>"
    - "(把|将) [[(分支|标签)] {ref} [(分支|标签|版本)] [(上|中|里)]] [{dashboards}] [<从仓库>] 部署 (到|至) {target}"
    - "[<从仓库>] 部署 [(<看板>|{dashboards}|[(分支|标签)] {ref} [(分支|标签)])] [(到|至) {target}]"
  examples:
    - put the committed version of [dashboard] on prod
    - roll out release v2.1 to staging
    - install what is in the main branch on production
    - apply commit 4f2a9c1 to the live server
    - prod should run exactly what the repository holds
    - I want last month's tagged [dashboard] back on staging
    - поставь на прод закоммиченную версию [dashboard]
    - раскатай релиз v2.1 на стейдж
    - накати на бой то, что лежит в main
    - примени коммит 4f2a9c1 к проду
    - на проде должно быть ровно то, что в репозитории
    - 把仓库里那版 [dashboard] 放到生产
    - 把 v2.1 这个版本发到预发
    - 让线上跑 main 分支的内容
    - 把提交 4f2a9c1 应用到正式环境
    - 按打好的标签发版
