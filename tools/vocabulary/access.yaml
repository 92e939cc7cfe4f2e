grant_access:
  keywords: [give access, grant*, let see, share with, allow, needs access, needs to see, should see, should be able, onboard*, new hire, only see, only rows, open up,
    дай доступ, выда*, открой доступ, предостав*, нужен доступ, разреши*, пусть видит, только строки, расшар*, 授权, 开通, 开权限, 给权限, 加权限, 允许, 共享给, 只能看,
    добав* доступ, дать доступ, дайте доступ, открыть доступ, откройте доступ, пусти*, подключи*, должен видеть, должна видеть, должны видеть, мог видеть,
    могла видеть, могли видеть, видел* только, доступ к, доступ на, 开放, 开一下, 给他看, 给她看, 让他看, 让她看, 能看到, 可以看, 访问权, 查看权限, 入职]
  example:
    en: give maria access to {dashboard} on {source}
    ru: дай maria доступ к {dashboard} на {source}
    zh: 给 maria 开通 {source} 上 {dashboard} 的权限
  commands:
    - "(give|grant) <grantee> access to {dashboards} [<on>] [(where|with filter|only rows where) {row_filter:quoted}]"
    - "(give|grant) access to {dashboards} [<on>] (to|for) <grantee>"
    - "(let|allow) <grantee> [to] <open> {dashboards}"
    - "(дай|дать|дайте|выдай|выдать|открой|открыть) (<кому> доступ к {dashboards}|доступ к {dashboards} [<на>] [для] <кому>)"
    - "(给|为) <对象> (开通|授予|开) [<在>] {dashboards} [访问] 权限"
    - "share {dashboards} [<on>] with <grantee>"
    - "(让|允许) <对象> [(能|可以)] (看|查看|访问) [<在>] {dashboards}"
    - "(给|为) <对象> (开通|授予|开|加) [<在>] {dashboards} (查看|只读) 权限"
  examples:
    - the new analyst should be able to look at [dashboard]
    - marketing is asking to get into [dashboard], sort that out
    - share [dashboard] with the finance team, but only their own region
    - carol gets an error on every chart of [dashboard], fix her rights
    - open [dashboard] up to the sales role
    - let the contractor in, just for the French rows
    - новому аналитику нужно видеть [dashboard]
    - пусти маркетинг в [dashboard]
    - пусть Мария видит там только свой регион
    - 新来的分析师需要看 [dashboard]
    - 让销售团队也能打开 [dashboard]
    - 让她只能看到自己区域的数据
    - сделай так, чтобы отдел маркетинга мог открывать [dashboard]
    - пусть Олег видит в [dashboard] лишь свой регион
    - 让财务组可以打开 [dashboard]
    - 小李在 [dashboard] 里只应看到自己区域的数据

revoke_access:
  keywords: [revok*, take away, remove access, no longer see, should not see, lock out, cut off, block, deny, restrict*, close to,
    отзов*, отозв*, забер*, отбер*, закрой доступ, убери доступ, лиши*, запрет*, не должен видеть, не должна видеть, 收回, 撤销权限, 取消权限, 禁止, 不让, 移除权限, 不能再看,
    отзыв*, отобра*, забра*, закры* доступ, убра* доступ, сним* доступ, снять доступ, отключ* от, не должны видеть, больше не, скрой от, спрячь, ограничь,
    关闭权限, 关掉权限, 去掉权限, 回收, 取消访问, 不应该看, 不该看, 别让, 不再, 屏蔽, 不许]
  example:
    en: revoke access to {dashboard} from maria on {source}
    ru: закрой maria доступ к {dashboard} на {source}
    zh: 收回 maria 对 {source} 上 {dashboard} 的权限
  commands:
    - "(revoke|remove|take away|take) access to {dashboards} [<on>] (from|for) <grantee>"
    - "(revoke|remove|take away) ({user:possessive}|<grantee>|({role:identifier}|{role:full_name}) role's) access to {dashboards}"
    - "(закрой|закрыть|отзови|отозвать|забери|забрать|убери) ([у] <кому> доступ к {dashboards}|доступ к {dashboards} [<на>] (у|для) <кому>)"
    - "(收回|撤销|取消) <对象> 对 [<在>] {dashboards} [访问] 权限"
    - "(收回|撤销|取消|移除|关闭) <对象> [对] [<在>] {dashboards} [(访问|查看)] 权限"
    - "(remove|block|stop) <grantee> from (seeing|viewing|opening) {dashboards}"
  examples:
    - the contractor must not get into [dashboard] any more
    - sales has no business looking at [dashboard]
    - bob changed teams, so shut him out of the finance boards
    - hide [dashboard] from the interns
    - make [dashboard] private again, it is open to the public
    - stop the support role from seeing salaries
    - подрядчику больше нельзя смотреть [dashboard]
    - спрячь [dashboard] от стажёров
    - Борис перешёл в другой отдел, пусть не видит финансы
    - 外包同事不应该再看到 [dashboard]
    - 把 [dashboard] 对实习生关掉
    - 他换部门了，别让他看财务看板
    - Олег перешёл в другой отдел, [dashboard] ему теперь ни к чему
    - сделай так, чтобы стажёры не могли открыть [dashboard]
    - 小李转岗了，把他从 [dashboard] 里拿掉
    - 别再让实习生打开 [dashboard]
