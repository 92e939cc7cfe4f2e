# Each key is an English template from the code. These translations are model-written.

# access
"“{text}” is not a time. Give a date such as 2026-01-31, or an age such as 7d.":
  "“{text}”不是时间。请给出日期（如 2026-01-31）或时长（如 7d）。"
"viewer": "查看者"
"operator": "操作员"
"admin": "管理员"
"{user} has no active account. An admin can add or enable it.": "{user} 没有可用的账号。管理员可以添加或启用。"
"This needs the role {needed}, and {user} has the role {role}. Ask an admin.":
  "此操作需要{needed}角色，而 {user} 的角色是{role}。请联系管理员。"
"An admin must confirm this.": "此操作必须由管理员确认。"
"An operator or an admin must confirm this.": "必须由操作员或管理员确认。"
"{environment} is protected, so an admin must confirm this.": "{environment} 受保护，必须由管理员确认。"
"{environment} requires a second person (four eyes), so somebody other than {user} must confirm this.":
  "{environment} 要求双人复核，必须由 {user} 以外的人确认。"
"Too many failed sign-ins. Try again in {minutes:# minute|# minutes}, or ask an admin to reset the password.":
  "登录失败次数过多。请在 {minutes:#} 分钟后重试，或请管理员重置密码。"
"The user name or the password is wrong.": "用户名或密码错误。"
"Another account is called {name} already. Ask an admin.": "已有另一个账号名为 {name}。请联系管理员。"
"Your account has no role in Dashwarden. Ask an admin.": "你的账号在 Dashwarden 中没有角色。请联系管理员。"
"Give the token a name, and make it valid for 1 to {count:# day|# days}.":
  "请为令牌起名，并设置 1 到 {count:#} 天的有效期。"
"There is no token {id}.": "没有令牌 {id}。"
"A user's token is missing, expired or revoked. Issue one in Settings.": "用户令牌缺失、已过期或已撤销。请在设置中签发。"
"Service tokens are off. Set SERVICE_TOKEN_SECRET to turn them on.":
  "服务令牌已关闭。设置 SERVICE_TOKEN_SECRET 即可开启。"
"The service secret is wrong.": "服务密钥不正确。"
"“{name}” cannot name a user. Use letters, digits and . @ + - _ without spaces.":
  "“{name}”不能用作用户名。请使用字母、数字和 . @ + - _，不要含空格。"
"The user {name} exists already. Choose another name.": "用户 {name} 已存在。请换一个名称。"
"The current password is wrong.": "当前密码不正确。"
"Use a password of at least {count:# character|# characters}.": "密码至少需要 {count:#} 个字符。"
"{name} signs in through single sign-on, and has no password here.": "{name} 通过单点登录进入，在这里没有密码。"
"There is no user {name}. Add them first.": "没有用户 {name}。请先添加。"
"{name} is the last admin. Make somebody else an admin first.": "{name} 是最后一位管理员。请先把其他人设为管理员。"

# agent/conversation
"The model's answer was cut off. Ask for less at once.": "模型的回答被截断。请减少单次请求的内容。"
"There is no conversation {id}. Look for it in History.": "没有对话 {id}。请在历史中查找。"
"This conversation belongs to somebody else.": "该对话属于其他人。"
"This conversation belongs to {owner}. You can only read it.": "该对话属于 {owner}，您只能查看。"
"Give a title of 1 to {count:# character|# characters}.": "标题须为 1 到 {count:#} 个字符。"
"Attached: {names}": "附件：{names}"
"This reply was cut off.": "此回复被中断。"
"Pages start at 1 and hold up to {count:# conversation|# conversations}.":
  "页码从 1 开始，每页最多 {count:#} 个对话。"

# agent/model
"The model twice gave arguments that could not be read, so nothing was run. Please clarify what you want, naming the dashboard and the environment.":
  "模型两次给出无法读取的参数，因此未执行任何操作。请说明您的需求，并指明仪表板和环境。"
"The conversation is too long for this model. Lower the memory budget in its settings and retry, or start a new conversation.":
  "对话对该模型来说过长。请在对话设置中调低记忆上限后重试，或开始新对话。"
"The model's server failed: {detail}. Retry in a moment.": "模型服务器出错：{detail}。请稍后重试。"
"The server for {model} answers.": "{model} 的服务器响应正常。"

# agent/modes
"The model's reply was empty. Retry, or put the request another way.": "模型的回复为空。请重试，或换一种说法。"

# agent/router
"Routing is lexical: the embedding model has failed. See the server's log.":
  "路由仅按词面匹配：嵌入模型出现故障。请查看服务器日志。"
"It has the form of {tool}, but nothing is called: {names}.": "句式符合 {tool}，但找不到这些名称：{names}。"
"It is a question, and a question never starts a write.": "这是一个问题，而问题绝不会触发写操作。"
"These words make it more than a plain request: {words}.": "这些词使它不只是一个简单请求：{words}。"
"No command template accounts for all of its words.": "没有命令模板能解释其中的全部词语。"
"Routing is lexical: the embedding model is off, or the extra “embeddings” is not installed.":
  "当前仅按字面路由：嵌入模型已关闭，或未安装“embeddings”扩展。"
"Routing is lexical until the embedding model has loaded.": "嵌入模型加载完成之前，仅按字面路由。"
"This is not a router tuning ({cause}). Use a file exported here.": "这不是路由配置（{cause}）。请使用在此导出的文件。"
"There is no router version {number}.": "没有路由版本 {number}。"

# agent/turn
"The tool gave no answer within {seconds:# second|# seconds}. Ask for less at once, or raise the timeout in the conversation's settings.":
  "工具在 {seconds:#} 秒内没有响应。请减少单次请求的内容，或在对话设置中调高超时时间。"
"The same request was already decided in this turn, so it was not repeated.":
  "本轮已对相同的请求作出决定，因此未重复执行。"
"The files are attached. No model is connected to read them, but you can open a preview, take dashboards from a column, or search them.":
  "文件已附加。目前没有连接可阅读它们的模型，但你可以打开预览、从某一列选取仪表板，或在其中搜索。"
"That is not a command that I know, and no model is connected to interpret it. One of these may be what you want.":
  "这不是我认识的命令，也没有连接可以理解它的模型。您要找的也许是以下之一。"
"The paused request could not be resumed, so nothing was changed. Plan it again.":
  "暂停的请求无法继续，因此未作任何更改。请重新制定计划。"
"The turn was interrupted when its process stopped. Retry to go on.": "进程停止，本轮被中断。请重试以继续。"
"Dashwarden met an unexpected {error}. The server's log has the details.":
  "Dashwarden 遇到意外错误 {error}。详情见服务器日志。"
"The call was cut off before it had a result.": "调用在得到结果前被中断。"
"A message can have up to {count:# character|# characters}. Send less at once.":
  "一条消息最多 {count:#} 个字符。请分次发送。"
"The last turn did not fail, so there is nothing to retry.": "上一轮没有失败，无需重试。"
"This conversation is archived. Restore it to go on.": "该对话已归档。恢复后才能继续。"

# api
"{name} is not valid: {cause}.": "{name} 无效：{cause}。"
"Send the body as valid JSON, with Content-Type: application/json.":
  "请以有效的 JSON 发送请求体，并带上 Content-Type: application/json。"
"The database does not answer. Run `dashwarden doctor`.": "数据库没有响应。请运行 `dashwarden doctor`。"

# cli
"Standard input held no password. Pipe one in.": "标准输入中没有密码。请通过管道传入。"
"Give the password on standard input, with --password-stdin.": "请使用 --password-stdin 从标准输入提供密码。"
"{home} already has environments of your own. Start it with `dashwarden serve`, or set DASHWARDEN_HOME to a new folder for the demo.":
  "{home} 中已有您自己的环境。请用 `dashwarden serve` 启动，或为演示将 DASHWARDEN_HOME 设为新目录。"
"(the one that you set)": "（您设置的密码）"
"Home": "主目录"
"Environments": "环境"
"{path} is writable and holds the key.": "{path} 可写，且存有密钥。"
"Users": "用户"
"Admins: {names}.": "管理员：{names}。"
"No admin can sign in. Run `dashwarden user add NAME --role admin`.":
  "没有可登录的管理员。请运行 `dashwarden user add NAME --role admin`。"
"Audit log": "审计日志"
"Its hash chain is intact.": "哈希链完整。"
"It was altered at or before entry {id}. Compare it with a backup.": "日志在第 {id} 条或之前被改动过。请与备份比对。"
"Found at {path}.": "位于 {path}。"
"Not found. Install git to keep dashboards in version control.": "未找到。请安装 git 以对仪表板进行版本控制。"
"This connection allows DML. Dashwarden refuses SQL that writes, but only a read-only database account is a guarantee. Use one, or turn off “Allow DDL and DML” in Superset.":
  "此连接允许 DML。Dashwarden 会拒绝写入数据的 SQL，但只有只读的数据库账号才能保证安全。请使用只读账号，或在 Superset 中关闭“Allow DDL and DML”。"
"Being applied, or waiting for their environment to answer again: {ids}.": "正在应用，或在等待环境恢复响应：{ids}。"
"Changes": "变更"
"None is left half done.": "没有未完成的变更。"
"Conversation: {id}": "对话：{id}"
"To go ahead: dashwarden confirm {id}": "如要继续：dashwarden confirm {id}"
"Add to --args of `dashwarden tool {tool}`: {names}.":
  "请在 `dashwarden tool {tool}` 的 --args 中添加：{names}。"
"Change: {id}": "变更：{id}"
"Other dashboards affected: {titles}.": "受影响的其他仪表板：{titles}。"
"Cannot listen on {host} port {port}: {cause}. Choose another with --port.":
  "无法监听 {host} 的端口 {port}：{cause}。请用 --port 另选一个。"

# cli/commands
"The message is empty. Say what you want done.": "消息为空。请说明要做什么。"
"Saved {name}.": "已保存 {name}。"
"{first} and {second} now correspond.": "{first} 与 {second} 现已对应。"
"Copied {count:# row|# rows}. The SQLite file is left as it was.": "已复制 {count:#} 行。SQLite 文件保持不变。"
"{path} must be a JSON object with lists of environments, dashboards and datasets.":
  "{path} 必须是包含 environments、dashboards 和 datasets 列表的 JSON 对象。"
"Line {number} must be a JSON object with the text in “q”.": "第 {number} 行必须是 JSON 对象，文本放在“q”中。"
"Dashwarden is at {url}": "Dashwarden 地址：{url}"
"--args must be a JSON object, such as {example}.": "--args 必须是 JSON 对象，例如 {example}。"
"Added the user {name}.": "已添加用户 {name}。"
"Give either a file that has headers in it, or --no-headers.": "请提供含有请求头的文件，或使用 --no-headers，二者择一。"
"Nothing was removed. To go ahead, add --yes.": "未移除任何内容。如要继续，请加上 --yes。"
"Remove {name}?": "要移除 {name} 吗？"

# core
"“{text}” must be two names with a colon between, such as dev:examples.":
  "“{text}”必须是用冒号分隔的两个名称，例如 dev:examples。"
"“{name}”": "“{name}”"
"Cannot use {path}: {cause}. Set DASHWARDEN_HOME to a folder you can write to.":
  "无法使用 {path}：{cause}。请将 DASHWARDEN_HOME 设为可写目录。"
"The setting {name} is not valid: {cause}. Correct it in the environment or .env.":
  "设置 {name} 无效：{cause}。请在环境变量或 .env 中更正。"
"A stored password was encrypted with another key. Put the original {path} back, or enter the password again in Settings.":
  "已存的密码是用另一个密钥加密的。请放回原来的 {path}，或在设置中重新输入密码。"
"The key in {path} is damaged. Restore it from a copy.": "{path} 中的密钥已损坏。请从副本恢复。"

# db
"DATABASE_URL must look like postgresql://user:password@host/name. Leave it unset to use SQLite.":
  "DATABASE_URL 应形如 postgresql://user:password@host/name。不设置则使用 SQLite。"
"Dashwarden cannot use its database at {url}: {cause}. Check DATABASE_URL and DASHWARDEN_HOME, and that the database is up.":
  "Dashwarden 无法使用其数据库 {url}：{cause}。请检查 DATABASE_URL 和 DASHWARDEN_HOME，并确认数据库在运行。"
"A console or a command is still running. Stop it first.": "仍有控制台或命令在运行。请先停止。"
"Set DATABASE_URL to the new PostgreSQL database first.": "请先把 DATABASE_URL 设为新的 PostgreSQL 数据库。"
"{path} holds no SQLite database. Check DASHWARDEN_HOME.":
  "{path} 中没有 SQLite 数据库。请检查 DASHWARDEN_HOME。"
"The PostgreSQL database has been used already. Create an empty one for the move.":
  "该 PostgreSQL 数据库已被使用。请新建一个空库用于迁移。"
"Another process has taken this work over.": "另一个进程已接手这项工作。"

# db/migrations
"The database has format {stored}, and this release reads up to {newest}. Upgrade Dashwarden.":
  "数据库格式为 {stored}，而此版本最高支持 {newest}。请升级 Dashwarden。"

# documents
"That needs more than the {most} MB of memory allowed. Try a smaller part of it.":
  "所需内存超过了允许的 {most} MB。请缩小范围后再试。"
"That ended unexpectedly ({cause}). The server's log has the details.": "处理意外中止（{cause}）。详情见服务器日志。"
"That took more than the {seconds:# second|# seconds} allowed. Try a smaller part of it.":
  "耗时超过了允许的 {seconds:#} 秒。请缩小范围后再试。"
"This type of file is unsupported. Save it as one of these: {types}.":
  "不支持这种文件类型。请另存为以下格式之一：{types}。"
"The file is too large: the limit is {most} MB. Split it into smaller files.":
  "文件过大：上限为 {most} MB。请拆分成较小的文件。"
"text or an unknown format": "文本或未知格式"
"The file is mislabelled: it is named .{extension}, but its content is {found}. Correct its extension, or save it again in that format.":
  "扩展名与内容不符：文件名为 .{extension}，内容却是{found}。请更正扩展名，或按该格式重新保存。"
"The file is corrupt or incomplete ({cause}). Save or download it again.":
  "文件已损坏或不完整（{cause}）。请重新保存或下载。"
"The file is encrypted with a password. Save a copy without one, and attach that.":
  "文件已用密码加密。请另存一份无密码的副本再附加。"
"The file is empty. Check that it was saved or exported in full.": "文件是空的。请检查它是否已完整保存或导出。"
"The file has more than {most:# cell|# cells}. Split it into smaller files.":
  "文件的单元格超过 {most:#} 个。请拆分成较小的文件。"
"Cannot open {path}: {cause}. Check the path.": "无法打开 {path}：{cause}。请检查路径。"
"line {number}": "第 {number} 行"
"row {number}": "第 {number} 行"
"The stored file is gone. Attach it again, and check that all servers share DASHWARDEN_HOME.":
  "已存储的文件不见了。请重新附加，并检查所有服务器是否共用 DASHWARDEN_HOME。"
"{name}: {cause}": "{name}：{cause}"
"Page {number}": "第 {number} 页"
"{title} (hidden)": "{title}（隐藏）"
"{rows:# row|# rows}, {columns:# column|# columns}": "{rows:#} 行，{columns:#} 列"
"image, {width} × {height}": "图片，{width} × {height}"
"{count:# page|# pages}": "{count:#} 页"
"no text": "没有文本"
"{tables:# table|# tables}, {rows:# row|# rows}": "{tables:#} 个表格，{rows:#} 行"
"{count:# character|# characters}": "{count:#} 个字符"
"No file here has a table. Search without SQL.": "这里的文件都没有表格。请不带 SQL 搜索。"
"{cause} The tables: {tables}.": "{cause}现有表格：{tables}。"
"There is no file {name} here. The files: {files}.": "这里没有文件 {name}。现有文件：{files}。"
"nothing": "无"
"Give exactly one SELECT statement. Files are read-only.": "请只给出一条 SELECT 语句。文件是只读的。"
"The query failed: {detail}.": "查询失败：{detail}。"
"Superset ended the query as “{status}”. Try again, or narrow it.":
  "Superset 以“{status}”状态结束了查询。请重试或缩小查询范围。"
"{name} is set to run queries asynchronously, but has no results backend. The SQL is not the cause. In Superset, set RESULTS_BACKEND, or turn off SQLLAB_FORCE_RUN_ASYNC and the database's “Asynchronous query execution”.":
  "{name} 被设置为异步运行查询，但没有结果后端。原因不在 SQL。请在 Superset 中设置 RESULTS_BACKEND，或关闭 SQLLAB_FORCE_RUN_ASYNC 和该数据库的“Asynchronous query execution”。"
"No worker of {name} took the query. The SQL is not the cause. Check Superset's Celery workers and their broker.":
  "{name} 没有工作进程接收该查询。原因不在 SQL。请检查 Superset 的 Celery 工作进程及其消息代理。"
"A message can have up to {most:# file|# files}. Send fewer at once.":
  "一条消息最多可带 {most:#} 个文件。请减少一次发送的数量。"
"{name} has no text that could be searched.": "{name} 没有可搜索的文本。"
"That file is no longer stored. Attach it again.": "该文件已不再保存。请重新附加。"

# documents/readers
"In {columns}, “{cell}” was read as {value}.": "在 {columns} 中，“{cell}”被读作 {value}。"
"Ambiguous in {columns}: “{cell}” was read as {value}, and could mean {rival}.":
  "{columns} 有歧义：“{cell}”被读作 {value}，也可能是 {rival}。"
"{column} is kept as text, because of {count:# cell|# cells} such as “{cell}”.":
  "{column} 保留为文本，因为有 {count:#} 个类似“{cell}”的单元格。"
"In {column}, {count:# cell|# cells} such as “{cell}” {count:counts|count} as empty.":
  "{column} 中有 {count:#} 个类似“{cell}”的单元格按空值处理。"
"The file names no encoding. It was read as {encoding}.": "文件未标明编码，已按 {encoding} 读取。"
"The file is not valid {encoding}. Choose another encoding.": "文件不是有效的 {encoding}。请选择其他编码。"
"The file is binary or corrupt, not text in a known encoding. Check its extension, or save it as UTF-8.":
  "文件是二进制的或已损坏，不是已知编码的文本。请检查扩展名，或另存为 UTF-8。"
"comma": "逗号"
"semicolon": "分号"
"tab": "制表符"
"vertical bar": "竖线"
"none": "无"
"More than one separator fits, so the {separator} was chosen.": "有多种分隔符都适用。已选用：{separator}。"
"The quotation mark on line {line} is not closed, so all were read as plain text.":
  "第 {line} 行的引号没有闭合，因此所有引号都按普通文本读取。"
"Row {row} was read as units.": "第 {row} 行被读作单位。"
"From row {row} on are totals or remarks, not counted as rows.": "从第 {row} 行起是合计或备注，不计入数据行。"
"A table has more than {most:# column|# columns}. Remove some.": "某个表格超过 {most:#} 列。请删除一些列。"
"No header was found, so the columns are numbered.": "未找到表头，因此各列按序号命名。"
"Row {row} was read as the header.": "第 {row} 行被读作表头。"
"{count:# row looks like a subtotal|# rows look like subtotals}, which a sum would count too.":
  "有 {count:#} 行看起来是小计，求和时也会被计入。"
"These rows total others, and are not counted as rows: {rows}.": "这些行是其他行的合计，不计入数据行：{rows}。"
"{count:# row repeats the header, and is|# rows repeat the header, and are} not counted.":
  "有 {count:#} 行与表头重复，未计入。"
"{count:# formula has|# formulas have} no saved result, and {count:was|were} read as empty. Open the file in a spreadsheet program and save it to compute them.":
  "有 {count:#} 个公式没有已保存的结果，按空值读取。请在电子表格程序中打开并保存文件以完成计算。"
"The file has more than {most:# page|# pages}. Split it into smaller files.":
  "文件超过 {most:#} 页。请拆分成较小的文件。"
"This PDF has no text, so it is probably a scan. Run OCR on it first.":
  "此 PDF 没有文本，很可能是扫描件。请先进行文字识别（OCR）。"
"Pages with no text, which may be scans: {pages}.": "没有文本、可能是扫描件的页：{pages}。"
"Time ran out, so tables from page {page} on are missing. Attach those pages as a file of their own.":
  "时间已用完，第 {page} 页起的表格未提取。请把这些页作为单独的文件附加。"
"Its tables could not be read ({cause}).": "无法读取其中的表格（{cause}）。"
"No ruled tables were found.": "未找到带框线的表格。"
"The image has more than {most:# pixel|# pixels}. Scale it down.": "图片超过 {most:#} 像素。请缩小图片。"
"The file is not valid JSON ({cause}). Correct it, or attach it as .txt.":
  "文件不是有效的 JSON（{cause}）。请更正，或以 .txt 附加。"
"The file is nested more than {most:# level|# levels} deep. Flatten it, or attach it as .txt.":
  "文件嵌套超过 {most:#} 层。请将其展平，或以 .txt 附加。"
"The file unpacks to more than {most} MB. Split it into smaller files.":
  "文件解压后超过 {most} MB。请拆分成较小的文件。"

# ops/assets
"saved again": "已重新保存"
"rearranged": "已重新排列"
"These files are not in format {known}, going by {file}. If a newer Dashwarden wrote them, upgrade this one.":
  "根据 {file}，这些文件不是格式 {known}。若由更新版本的 Dashwarden 写入，请升级。"
"another file has the same UUID": "另一个文件有相同的 UUID"
"it holds no fields": "其中没有字段"
"these fields are missing or wrong: {fields}": "以下字段缺失或有误：{fields}"
"a field has the wrong shape": "某个字段的结构有误"
"The file {path} cannot be used: {cause}. Correct it.": "无法使用文件 {path}：{cause}。请更正。"

# ops/backups
"It holds no row-level security rules, because Dashwarden's account on {name} may not read them. Make that an admin, and back up again.":
  "其中没有行级安全规则，因为 Dashwarden 在 {name} 上的账号无权读取。请将其设为管理员后重新备份。"
"A newer Dashwarden wrote the backup {id}. Upgrade this one.": "备份 {id} 由更新版本的 Dashwarden 写入。请升级。"
"The backup {id} is damaged: it cannot be read, or does not match its checksums. Use another one, or put an intact copy at {path}.":
  "备份 {id} 已损坏：无法读取或校验和不符。请使用其他备份，或将完好的副本放到 {path}。"
"Restore {dashboards} on {target} from the backup of {time:time}":
  "从 {time:time} 的备份恢复 {target} 上的 {dashboards}"
"{user} took this backup of {environment} on {time:time}.":
  "{user} 于 {time:time} 创建了 {environment} 的此备份。"
"backup {id}": "备份 {id}"
"The chart “{chart}” has lost its dataset, so its dashboards can be restored only without it. Give it a dataset, and back up again.":
  "图表“{chart}”的数据集已丢失，其仪表板只能在不含它的情况下恢复。请为它指定数据集后重新备份。"
"The backup would not have been restorable, so it was not kept. Somebody may have been editing meanwhile: try again.":
  "该备份将无法恢复，因此未保留。期间可能有人在编辑，请重试。"
"There is no backup {id}. List the backups to see their ids.": "没有备份 {id}。请列出备份以查看其 ID。"
"The backup cannot be written to {folder}: {cause}. Check that the disk has room.":
  "无法将备份写入 {folder}：{cause}。请检查磁盘空间。"
"These were edited while the backup was taken, so it may hold parts of two states: {names}. Back up again when nobody is editing.":
  "备份期间这些对象被编辑过，备份可能混有两种状态：{names}。请在无人编辑时重新备份。"
"{target} may have been another server when this backup was taken. What exists there keeps its owners and roles, and what is created gets them by name.":
  "做此备份时，{target} 可能是另一台服务器。已有对象保留其所有者和角色，新建对象按名称获得所有者和角色。"

# ops/changes
"Another change is still being applied there. Try again later.": "那里仍在应用另一项变更。请稍后重试。"
"A change is being applied there right now. Wait for it to end.": "那里正在应用变更。请等待其结束。"
"{user} gave up on learning how this change ended. Part of it may be on the target: undo it, or compare the environments.":
  "{user} 已放弃等待此变更的结果。目标上可能已有部分改动：请撤销它，或比较环境。"
"Change {id} has already finished.": "变更 {id} 已有结果。"
"Dashwarden met an unexpected {error}.": "Dashwarden 遇到意外错误 {error}。"
"The change was interrupted.": "变更被中断。"
"It is not known yet how change {id} ended. {cause} Once the target answers, Dashwarden finishes or rolls back that change before it makes any other there.":
  "尚不清楚变更 {id} 的结果。{cause} 目标恢复响应后，Dashwarden 会先处理完它，再在那里进行其他变更。"
"The change failed, and the target could not be put back in full. Cause: {cause} Correct this by hand: {leftover}":
  "变更失败，且未能完全还原目标。原因：{cause} 请手动更正：{leftover}"
"The change was rolled back, and the target is as it was. Cause: {cause}": "变更已回滚，目标保持原样。原因：{cause}"
"There is no change {id}. The Changes page lists them all.": "没有变更 {id}。“变更”页面列出了全部变更。"
"The stored plan of change {id} was altered. Plan it again.": "变更 {id} 的已存计划被改动过。请重新生成计划。"
"Change {id} has not finished yet. See the Changes page.": "变更 {id} 尚无结果。请查看“变更”页面。"
"Change {id} left nothing behind, so there is nothing to undo.": "变更 {id} 没有留下任何改动，无需撤销。"
"Change {id} was already undone by {user}, in change {undo}. To bring it back, undo that one.":
  "变更 {id} 已被 {user} 在变更 {undo} 中撤销。如要恢复，请撤销那项变更。"
"{user} has not applied any change yet. To undo somebody else's, give its id from the Changes page.":
  "{user} 还没有应用过变更。如要撤销他人的变更，请提供“变更”页面上的 ID。"
"The call was interrupted, and has no result. Make it again.": "调用被中断，没有结果。请重试。"
"{summary} One request was never answered. For a day, Dashwarden watches for it and takes back what it does.":
  "{summary} 有一个请求始终没有应答。Dashwarden 会持续留意一天，并撤回它造成的改动。"
"The change was rolled back, but one of its requests seems to have taken effect later: {leftover} Unless somebody meant that, undo this change.":
  "变更已回滚，但其中一个请求似乎随后生效了：{leftover} 若非有人有意为之，请撤销此变更。"
"The change was rolled back. One of its requests took effect later, and was taken back too.":
  "变更已回滚。其中一个请求随后生效，也已撤回。"
"{name} kept being changed while it was read. Try again later.": "读取期间 {name} 不断被更改。请稍后重试。"
"Change {id} has not finished yet, so {name} may hold half of it. See the Changes page.":
  "变更 {id} 尚未了结，{name} 上可能只应用了一半。请查看“变更”页面。"
"Change {id} is older than the present address of {name}, so it is not known which server it was for.":
  "变更 {id} 早于 {name} 的当前地址，因此无法确定它针对的是哪台服务器。"
"Change {id} was for another server than the one that {name} is now.":
  "变更 {id} 针对的是另一台服务器，而不是 {name} 现在的服务器。"
"Change {id} was for {name}, which has been removed.": "变更 {id} 针对的是 {name}，该环境已被移除。"
"The change was rolled back, but one request was never answered. {user} stopped watching for it, so it may still take effect unnoticed.":
  "变更已回滚，但有一个请求始终没有得到应答。{user} 已停止跟踪，它仍可能在无人察觉时生效。"
"{cause} It cannot be undone. Restore a backup, or migrate again, instead.":
  "{cause}它无法撤销。请改为恢复备份或重新迁移。"
"{cause} Part of it may have been applied there.": "{cause}其中一部分可能已在那里应用。"

# ops/checks
'This filter cannot list its choices: {cause}': 此筛选器无法列出选项：{cause}
This filter has lost its dataset. Give it one, or remove it.: 此筛选器已丢失数据集。请为其指定数据集或将其删除。
"It was deleted or unlinked, and the dashboard shows an error instead. Restore it, or remove it from the layout in Superset.":
  "它已被删除或取消关联，仪表板在该处显示错误。请恢复它，或在 Superset 中将其从布局中移除。"
"It has no dataset. Choose one in Superset.": "它没有数据集。请在 Superset 中选择一个。"
"No query can be built for this chart of type {type}. Open it in Superset.":
  "无法为 {type} 类型的此图表构建查询。请在 Superset 中打开它。"
"Its query got no answer in time. Open the chart in Superset.": "其查询未及时得到响应。请在 Superset 中打开该图表。"
"It filters on what its dataset does not have: {names}.": "它按数据集中不存在的内容过滤：{names}。"
"Its query took {seconds:# second|# seconds}.": "其查询耗时 {seconds:#} 秒。"
"Its query returns no data.": "其查询没有返回数据。"
"Its type, {type}, is retired, and this Superset cannot draw it. Convert it with `superset migrate-viz`, or choose another type.":
  "其类型 {type} 已停用，此 Superset 无法绘制。请用 `superset migrate-viz` 转换，或选择其他类型。"
"Its query returns data.": "其查询返回了数据。"

# ops/environments
"{name} needs your own Superset sign-in. Enter it in Settings, under My account.":
  "{name} 需要你自己的 Superset 账号。请在设置的“我的账号”中填写。"
"“{name}” cannot name an environment. Use one word of up to 40 letters, digits, dots, dashes or underscores, such as prod.":
  "“{name}”不能用作环境名。请使用不超过 40 个字母、数字、点、短横线或下划线组成的单词，例如 prod。"
"A new environment needs an address, a user name and a password.": "新环境需要地址、用户名和密码。"
"The address must look like https://superset.example.com, with no user name or password in it.":
  "地址应形如 https://superset.example.com，且不含用户名或密码。"
"The sign-in provider must be one of: {known}.": "登录方式必须是以下之一：{known}。"
"The CA certificate cannot be read. Give PEM text, from its BEGIN line to its END.":
  "无法读取 CA 证书。请提供从 BEGIN 行到 END 行的 PEM 文本。"
"Superset {version} answers, and the sign-in works. It has {count:# dashboard|# dashboards}.":
  "Superset {version} 响应正常，登录可用。共有 {count:#} 个仪表板。"
"Model": "模型"
"{url} is up to date.": "{url} 已是最新格式。"
"Store": "存储"
"Superset can reach this database.": "Superset 可以连接此数据库。"
"Name databases of two different environments, such as dev:sales prod:sales.":
  "请指定两个不同环境的数据库，例如 dev:sales prod:sales。"
"Two schemas or catalogs cannot map to the same one. Give each its own.": "两个模式或目录不能映射到同一个。请分别指定。"
"{side} is not mapped. Settings lists the mappings.": "{side} 未映射。设置中列出了所有映射。"
"{environment} has no database {name}. It has: {known}.": "{environment} 没有数据库 {name}。现有：{known}。"
"Give your Superset user name and password.": "请填写你的 Superset 用户名和密码。"
"No environment is connected yet. Add one in Settings or with `dashwarden env add`.":
  "尚未连接任何环境。请在设置中添加，或使用 `dashwarden env add`。"
"There is no environment {name}. Use one of: {known}.": "没有环境 {name}。请使用：{known}。"
"There is an environment {name} already. Choose another name.": "环境 {name} 已存在。请换一个名称。"
"Banners stay behind on the earlier server, where they neither start nor end: {titles}.":
  "横幅留在原先的服务器上，在那里既不会开始也不会结束：{titles}。"
"Change {id} on {name} has not finished yet, and nothing shows that the new address is the same server. Wait for it, or stop waiting on the Changes page.":
  "{name} 上的变更 {id} 尚无定论，且没有证据表明新地址是同一台服务器。请等待，或在“变更”页面停止等待。"
"Dashwarden needs the header {name} for Superset itself. Have the gateway read another one, such as Proxy-Authorization.":
  "Dashwarden 需要把请求头 {name} 用于 Superset 本身。请让网关读取其他请求头，例如 Proxy-Authorization。"
"Earlier changes cannot be undone here, and earlier plans cannot be applied. Earlier backups give their owners and roles only to what they create. Mappings and schedules now apply to this server: check them.":
  "先前的变更无法在此撤销，先前的计划也无法应用。先前的备份只为其新建的对象设置所有者和角色。映射和定时任务现在适用于这台服务器，请检查。"
"Line {number} of the extra headers must look like X-Gateway-Key: value, with only Latin letters, digits and dashes in the name.":
  "附加请求头的第 {number} 行必须形如 X-Gateway-Key: 值，名称只能包含拉丁字母、数字和连字符。"
"Nothing shows that this is the server that {name} was, so it counts as another. If that is a mistake, put the earlier address back.":
  "没有证据表明这是 {name} 原先的服务器，因此视为另一台。如果有误，请改回原先的地址。"
"Somebody else has just edited this environment. Look again, and retry.": "其他人刚刚修改了此环境。请重新查看后再试。"
"The extra headers may have up to {count:# character|# characters} in all.":
  "附加请求头总共最多 {count:#} 个字符。"
"The extra headers of {name} go only to {url}. Along with the new address, enter them again or remove them.":
  "{name} 的附加请求头只发送到 {url}。更改地址时，请重新输入或将其移除。"
"The extra headers of {name} were encrypted with another key. Put the original key back, or enter them again in Settings.":
  "{name} 的附加请求头是用另一个密钥加密的。请放回原密钥，或在设置中重新输入。"
"The header on line {number} needs a value of printable ASCII characters. Copy it again.":
  "第 {number} 行的请求头需要一个由可打印 ASCII 字符组成的值。请重新复制。"
"The header {name} is given twice. Keep one of them.": "请求头 {name} 出现了两次。请只保留一个。"
"These users must enter their own sign-in again: {users}.": "这些用户需要重新输入自己的登录信息：{users}。"
"This address does not let Dashwarden in, so for now it counts as another server. Correct it, or save {name} again once it does, and Dashwarden checks again.":
  "Dashwarden 无法登录此地址，因此暂时视为另一台服务器。请更正地址，或在可以登录后再次保存 {name}，Dashwarden 会重新检查。"
"This is a server that {name} was before. Changes made there can be undone again.":
  "这是 {name} 以前用过的服务器。在那里做的变更又可以撤销了。"
"This is the same server, so changes to {name} can still be undone.": "这是同一台服务器，因此 {name} 上的变更仍可撤销。"

# ops/git
The commit {commit} was not made here.: 提交 {commit} 不是在这里创建的。
"The branch {name} exists already. Choose another name.": "分支 {name} 已存在。请换一个名称。"
"Created the branch {name} at {commit}.": "已在 {commit} 创建分支 {name}。"
"{source} has no dashboards to commit.": "{source} 没有可提交的仪表板。"
"Commit {dashboards} from {source} to the branch {branch}": "将 {source} 的{dashboards}提交到分支 {branch}"
"This also undoes later commits' edits to: {names}.": "这也会撤销后续提交对以下对象的修改：{names}。"
"Message: {message}": "提交信息：{message}"
"The branch {branch} is new, and starts from main.": "{branch} 是新分支，从 main 开始。"
"These files in {folder} have edits: {files}. Commit or discard them first.":
  "{folder} 中的这些文件有改动：{files}。请先提交或丢弃。"
"In {ref}, “{name}” needs files that are not there: {uuids}. Commit it again.":
  "在 {ref} 中，“{name}”所需的文件不存在：{uuids}。请重新提交。"
"Deploy {dashboards} from {ref} ({commit}) to {target}":
  "将{dashboards}从 {ref}（{commit}）部署到 {target}"
"The branch {branch} has new commits since the plan was made. Plan again.":
  "生成计划后分支 {branch} 已变动。请重新生成计划。"
"The commit is not on the branch {branch}.": "该提交不在分支 {branch} 上。"
"Committed as {commit} on {branch}.": "已在 {branch} 上提交为 {commit}。"
"{saved} Warning: {problem}": "{saved}警告：{problem}"
"The repository is empty. Commit a dashboard first.": "仓库为空。请先提交一个仪表板。"
"{ref} has {count:# commit|# commits}.": "{ref} 上有 {count:#} 个提交。"
"{summary} The newest {count:#} are listed.": "{summary}已列出最新的 {count:#} 个。"
"{summary} {count:# object|# objects} on {environment} {count:differs|differ} from it.":
  "{summary}{environment} 上有 {count:#} 个对象与之不同。"
"The diff is cut short. `git show {commit}` has all of it.": "差异已截断。完整内容见 `git show {commit}`。"
"git failed: {cause}.": "git 失败：{cause}。"
"The git program is not installed on this server. Install it and try again.": "此服务器未安装 git。请安装后重试。"
"The remote cannot be read: {cause}. Check the address and its credentials.":
  "无法读取远程仓库：{cause}。请检查地址和凭据。"
"The remote cannot be fetched, so this may be behind it: {cause}.": "无法拉取远程仓库，本地内容可能落后：{cause}。"
"The branch {branch} and the remote's have diverged. Merge origin/{branch} in {folder}.":
  "分支 {branch} 与远程分支已分叉。请在 {folder} 中合并 origin/{branch}。"
"It is saved here, but was not pushed: {cause}. The next commit to {branch} tries again.":
  "已在本地保存，但未推送：{cause}。下次向 {branch} 提交时会重试。"
"There is no branch, tag or commit “{ref}”. Branches: {known}.": "没有名为“{ref}”的分支、标签或提交。分支：{known}。"
"“{name}” cannot name a branch. Use a name like feature/filters.":
  "“{name}”不能用作分支名。请使用类似 feature/filters 的名称。"
"Git cannot have a branch {name} beside {other}. Choose another name.":
  "git 中分支 {name} 不能与 {other} 并存。请换一个名称。"
"Git's index is locked. Unless git is running, delete {file}.":
  "git 的索引已被锁定。若 git 未在运行，请删除 {file}。"
"The files in {folder} were not updated.": "{folder} 中的文件没有随之更新。"
"The commit is still on the branch {branch}.": "该提交仍在分支 {branch} 上。"
"The branch {branch} is behind the remote's, and cannot follow it: {cause}.":
  "分支 {branch} 落后于远程分支，且无法跟进：{cause}。"

# ops/housekeeping
"Name exactly one dashboard to copy.": "请只指定一个要复制的仪表板。"
"Copy “{dashboard}” as “{title}” on {target}": "在 {target} 上将“{dashboard}”复制为“{title}”"
"The copy is an unpublished draft, with the original's owners, roles and tags.":
  "副本是未发布的草稿，沿用原件的所有者、角色和标签。"
"It gets charts of its own, and its filters act on those. Datasets are shared.":
  "副本拥有自己的图表，其筛选器作用于这些图表。数据集是共用的。"
"It shows the original's own charts, so an edit to a chart appears in both.":
  "副本显示原件的图表，因此对图表的修改会同时出现在两者中。"
"{target} already has a dashboard called “{title}”. You will have to tell them apart by id.":
  "{target} 上已有名为“{title}”的仪表板，之后需要按 id 区分。"
"{user} owns nothing of that on {target}, so there is nothing to transfer.":
  "{user} 在 {target} 上不拥有其中任何内容，无需转移。"
"Transfer ownership to {user} on {target}": "在 {target} 上将所有权转移给 {user}"
"{heir} replaces {leaver}. Other owners stay.": "{heir} 将取代 {leaver}，其他所有者保持不变。"

# ops/kinds
"row-level security rule": "行级安全规则"
"chart": "图表"
"dashboard": "仪表板"
"dataset": "数据集"
"database": "数据库"
"annotation layer": "注释层"
"theme": "主题"
"user": "用户"
"schema": "模式"
"table": "表"
"report": "报告"
"“{name}” could be more than one {kind} in {place}: {candidates}. Name one by what is in its brackets.":
  "“{name}”可能指 {place} 中的多个{kind}：{candidates}。请用括号中的内容指定一个。"
"Did you mean: {similar}?": "您是指：{similar}？"
"It has: {titles}.": "其中有：{titles}。"
"It has none that the Superset account in use may see.": "当前使用的 Superset 账号在那里看不到任何一个。"
"There is no such {kind} in {place}: {names}. {advice}": "{place} 中没有这样的{kind}：{names}。{advice}"

# ops/lineage
"It is built on {dataset}.": "它基于 {dataset}。"
"It uses {names} of {dataset}.": "它使用了 {dataset} 的 {names}。"
"It has the table's name.": "它与该表同名。"
"Its SQL would fail.": "其 SQL 将会失败。"
"Its SQL cannot be analysed, but names the table.": "其 SQL 无法分析，但提到了该表。"
"It would lose: {names}.": "它将失去：{names}。"
"It is on no dashboard.": "它不在任何仪表板上。"
"No chart, filter or other dataset uses it.": "没有图表、过滤器或其他数据集使用它。"
"It has no charts.": "它没有图表。"
"It has not been edited since {date:date}.": "自 {date:date} 起未被编辑。"

# ops/live
"“{name}” is not one dashboard. Name just one.": "“{name}”不是单个仪表板。请只指定一个。"
"The export that {name} sent cannot be read: {cause}. Try again, and if it persists, look at the proxy in front of Superset.":
  "无法读取 {name} 发来的导出：{cause}。请重试；若仍失败，请检查 Superset 前的代理。"
"The source and the target are both {name}. Name two environments.": "源和目标都是 {name}。请指定两个不同的环境。"
"{name} may still be working on a request. It is given until {time:time}.":
  "{name} 可能仍在处理请求。将等待至 {time:time}。"

# ops/llm
"The model did not answer in the required form, even when asked again. Try once more, or configure a more capable model.":
  "再次询问后，模型仍未按要求的格式回答。请重试，或配置能力更强的模型。"
"A model wrote these descriptions. Read them before you confirm.": "这些描述由模型撰写，请在确认前阅读。"
"The model saw definitions only, and no data rows.": "模型只看到了定义，没有看到数据行。"
"The model proposed nothing for: {columns}.": "模型未对以下列给出建议：{columns}。"
"Existing descriptions are kept. To change them, choose “Replace existing descriptions”.":
  "现有描述会保留。若要更改，请选择“替换现有描述”。"
"Document the dataset {name} on {target}": "为 {target} 上的数据集 {name} 生成文档"
"the report {id}": "报告 {id}"
"{name} has no validation report yet. Run a validation.": "{name} 还没有验证报告。请先运行验证。"
"{environment} has no validation report “{id}”. Ask for “latest”, or run a new validation.":
  "{environment} 没有验证报告“{id}”。请使用“latest”，或重新运行验证。"
"These dashboards have no charts to validate.": "这些仪表板没有可验证的图表。"

# ops/maintenance
"{target} has changed since the plan was made. Plan again.": "生成计划后 {target} 已变动。请重新生成计划。"
"{summary} {advice}": "{summary}{advice}"
"The banners of “{dashboard}” are not as they should be.": "“{dashboard}”的横幅与预期不符。"
"A timed start or end needs a running Dashwarden server (`dashwarden serve`). While none runs it waits, and happens once one does.":
  "定时开始或结束需要 Dashwarden 服务器在运行（`dashwarden serve`）。没有服务器运行时会等待，启动后即执行。"
"{target} has no dashboards to put a banner on.": "{target} 上没有可显示横幅的仪表板。"
"Maintenance is under way. Data may be incomplete or out of date.": "正在维护，数据可能不完整或不是最新的。"
"Start maintenance of {dashboards} on {target}": "在 {target} 上开始维护 {dashboards}"
"This covers the dashboards that depend on {tables} today.": "范围是目前依赖 {tables} 的仪表板。"
"{titles:This dashboard has|These dashboards have} another banner too, which stays: {titles}.":
  "这些仪表板还有另一条横幅，它将保留：{titles}。"
"There is no banner {id} there. List the banners to see their ids.": "那里没有横幅 {id}。请列出横幅以查看其 id。"
"End maintenance on {target}": "结束 {target} 上的维护"
"The banner's time has run out, so it now stays until somebody ends it.":
  "横幅的时限已过，因此它将一直显示，直到有人结束它。"
"Its time had passed when it was approved. Plan it again.":
  "批准时其预定时间已过。请重新制定计划。"
"The banner goes up with the release, on every top-level tab.":
  "横幅将随发布一起显示在每个顶层标签页上。"
"The scheduled release {id} relies on these as they are, and may not run after this change: {names}. Withdraw it and plan it again.":
  "已排期的发布 {id} 依赖这些对象的当前状态，此变更之后可能无法运行：{names}。请撤回它并重新制定计划。"
"The banner goes up at once, on every top-level tab.": "横幅将立即显示在每个顶层标签页上。"
"The banner goes up at {moment:exact_time}, on every top-level tab, with no further confirmation.":
  "横幅将于 {moment:exact_time} 显示在每个顶层标签页上，无需再次确认。"
"It comes down by itself at {moment:exact_time}.": "它将于 {moment:exact_time} 自动撤下。"
"It stays until somebody ends the maintenance.": "它将一直显示，直到有人结束维护。"
"No dashboard on {target} depends on the table {table}. {advice}":
  "{target} 上没有仪表板依赖表 {table}。{advice}"
"Check its name, or leave it out.": "请检查表名，或将其去掉。"
"End maintenance on {target}, as scheduled": "按计划结束 {target} 上的维护"
"Start maintenance on {target}, as scheduled": "按计划在 {target} 上开始维护"
"The banner would end at {end:exact_time}, which is not after its start at {start:exact_time}. Give a later end.":
  "横幅的结束时间 {end:exact_time} 不晚于开始时间 {start:exact_time}。请指定更晚的结束时间。"
"“{text}” is counted from {origin:exact_time}, which makes {moment:exact_time}.":
  "“{text}”从 {origin:exact_time} 起算，即 {moment:exact_time}。"
"“{text}” is {moment:exact_time}.": "“{text}”即 {moment:exact_time}。"
"“{text}” is not a time that Dashwarden can read. Write it like 2030-01-31T22:00+03:00, or as a duration like 2h or 1h30m.":
  "Dashwarden 无法识别时间“{text}”。请写成 2030-01-31T22:00+03:00，或 2h、1h30m 这样的时长。"
"It is on the server that {name} was before. Put that address back, or forget the banner in Settings.":
  "它在 {name} 原先的服务器上。请改回那个地址，或在设置中忘记该横幅。"

# ops/permissions
"Anyone, without signing in": "任何人，无需登录"
"Someone with access to a draft's data can still open it by a link that has its UUID.":
  "有权访问草稿数据的人仍可通过带 UUID 的链接打开它。"
"{user} can open “{title}”: {why}.": "{user} 可以打开“{title}”：{why}。"
"{user} cannot open “{title}”. {why}": "{user} 无法打开“{title}”。{why}"
"{user} can open {count:#} of {total:# dashboard|# dashboards}.":
  "{user} 可以打开 {total:#} 个仪表板中的 {count:#} 个。"
"{count:# user|# users} can open “{title}”.": "有 {count:#} 位用户可以打开“{title}”。"
"{summary} So can anyone, without signing in: {why}.": "{summary}任何人无需登录也可打开：{why}。"
"{name} has {count:# dashboard|# dashboards}, of which {public:# is|# are} open to anyone without signing in.":
  "{name} 上有 {count:#} 个仪表板，其中 {public:#} 个无需登录即可打开。"
"Only owners and dashboard roles are shown. Users, groups, dataset grants and the Public role's permissions cannot be seen on {name}. {cause}":
  "仅显示所有者和仪表板角色。在 {name} 上无法查看用户、用户组、数据集授权和 Public 角色的权限。{cause}"
"The account is deactivated.": "该账号已停用。"
"owner": "所有者"
"No role of theirs has “can read on Dashboard”.": "其角色均没有“can read on Dashboard”权限。"
"administers Superset": "可管理 Superset"
"is one of the dashboard's roles": "是该仪表板的角色之一"
"It is a draft, which is listed only for its owners and for admins.": "这是草稿，仅对所有者和管理员列出。"
"It is limited to these roles: {roles}.": "它仅对这些角色开放：{roles}。"
"No role of theirs has access to any of its datasets.": "其角色均无权访问它的任何数据集。"
"role {role} {reason}": "角色 {role} {reason}"
"role {role} of group {group} {reason}": "用户组 {group} 的角色 {role} {reason}"
"has access to all data": "可访问所有数据"
"has access to the database {name}": "可访问数据库 {name}"
"has access to the catalog {name}": "可访问目录 {name}"
"has access to the schema {name}": "可访问模式 {name}"
"has access to the dataset {name}": "可访问数据集 {name}"

# ops/planning
'These filters of “{dashboard}” have lost their dataset, and show an error: {filters}. Give them one, or remove them.': “{dashboard}”的这些筛选器已丢失数据集并显示错误：{filters}。请为其指定数据集或将其删除。
? 'These datasets name no catalog, and the default one on {target} is not known: {datasets}. Until you choose theirs in Superset, a grant on their schema does not open them.'
: 这些数据集未指定目录，且 {target} 的默认目录未知：{datasets}。在 Superset 中为其选定目录之前，模式授权对其无效。
'{target} has a rule of that name that filters otherwise: {clause}, for {roles}.': '{target} 上有同名规则，但筛选方式不同：{clause}，适用于 {roles}。'
"Rename either, or choose “Use the target's own”.": "请重命名其中之一，或选择“沿用目标环境已有的”。"
"The row-level security rule “{rule}” cannot come with its datasets. {obstacle} {remedy} If you choose “Go without the rules”, the datasets arrive without it, and show every row.":
  "行级安全规则“{rule}”无法随其数据集迁移。{obstacle}{remedy}如果选择“不带这些规则”，数据集将不带该规则并显示所有行。"
Dashwarden's account on {target} may not manage rules.: Dashwarden 在 {target} 上的账号无权管理规则。
"The row-level security rule “{rule}” is left out, so its datasets show people rows that the source hides. {obstacle}":
  "行级安全规则“{rule}”被跳过，因此其数据集会显示源端隐藏的行。{obstacle}"
"People may see more rows of {dataset} on {target}. It keeps the row-level security rules that it has there, which may lack {rules:this rule|these rules} of its source: {rules}.":
  "在 {target} 上，人们可能会看到 {dataset} 的更多行。它保留那里已有的行级安全规则，其中可能缺少来源的这些规则：{rules}。"
"The Superset of {target} does not apply a table's row-level security rules to the virtual datasets that read it, so these show every row there: {datasets}.":
  "{target} 的 Superset 不会把表的行级安全规则应用于读取它的虚拟数据集，因此这些数据集会显示所有行：{datasets}。"
"The target's own row-level security rule “{rule}” is used. {obstacle}":
  "将使用目标自己的行级安全规则“{rule}”。{obstacle}"
Make it an admin there.: 请在那里将其设为管理员。
no role: 无角色
Create them in Superset.: 请在 Superset 中创建。
? 'The Jinja of the {kind} “{name}” takes datasets by ids that cannot be translated: {ids}. On {target} those may be other datasets, with other data.'
: '{kind}“{name}”的 Jinja 通过无法转换的 ID 引用数据集：{ids}。在 {target} 上它们可能是另一些数据集，数据也不同。'
"{risk} At the source, write each as the number of a dataset that exists, and commit or back up again if this is from a file. Or choose “Leave ids in Jinja as they are”.":
  "{risk}请在源环境将每个 ID 写成现有数据集的编号；如果内容来自文件，请重新提交或备份。也可选择“保持 Jinja 中的 ID 不变”。"
'{kind} {id}': '{kind} {id}'
? '“{name}” has links to what is not on {target}: {objects}. They lead nowhere until that is brought there, and this is migrated again.'
: “{name}”含有指向 {target} 上不存在对象的链接：{objects}。在迁入这些对象并重新迁移之前，链接无效。
'“{name}” has links that cannot be translated, and may lead to something else, or back to the source: {links}.': “{name}”含有无法转换的链接，可能指向别的对象或指回源端：{links}。
'The file of “{name}” has datasets'' ids in its Jinja. They are read as {origin} has them today: {datasets}.': “{name}”的文件在 Jinja 中含有数据集 ID。已按 {origin} 目前的情况解读：{datasets}。
The Superset of {target} would take the slugs of “{one}” and “{other}” for one. Change either.: '{target} 的 Superset 会把“{one}”和“{other}”的短名视为同一个。请修改其中之一。'
? The Superset of {target} would take the datasets {one} and {other} for one, and overwrite either with the other. Rename one of them, or give both a schema.
: '{target} 的 Superset 会把数据集 {one} 和 {other} 视为同一个并相互覆盖。请重命名其中之一，或为两者都指定模式。'
"Another dataset on {target}, {other} (id {id}), has the same table name as the dataset {dataset}, and Superset would mix the two up. Rename or delete either, or give both a schema.":
  "{target} 上的另一个数据集 {other}（ID {id}）与数据集 {dataset} 的表名相同，Superset 会将两者混淆。请重命名或删除其中之一，或为两者都指定模式。"
"It would leave the chart “{chart}” on “{dashboard}” broken: {cause}":
  "这会使“{dashboard}”上的图表“{chart}”损坏：{cause}"
"{target} has its own dataset {dataset}. {shortfall} Fix it there, or choose “Use the target's own” or “Replace the target's own”.":
  "{target} 有自己的数据集 {dataset}。{shortfall}请在那里修复它，或选择“沿用目标环境已有的”或“替换目标环境已有的”。"
"{target} has its own dataset {dataset}, which is used as it is.":
  "{target} 有自己的数据集 {dataset}，将原样使用。"
"{reuse} {shortfall}": "{reuse}{shortfall}"
"“{dashboard}” goes without the slug {slug}, which another dashboard has.":
  "“{dashboard}”将不使用短链名 {slug}，因为它已被另一个仪表板占用。"
"The slug {slug} of “{dashboard}” belongs to another dashboard on {target}, “{other}”. Change the slug of either, or choose “Go without a slug that is taken”.":
  "“{dashboard}”的短链名 {slug} 在 {target} 上属于另一个仪表板“{other}”。请修改其中之一的短链名，或选择“不使用已被占用的短链名”。"
"Its SQL is different.": "其 SQL 不同。"
"It lacks columns or metrics that the charts use: {names}.": "它缺少图表使用的列或指标：{names}。"
"Datasets on the database “{source}” use “{database}” on {target}.":
  "数据库“{source}”上的数据集在 {target} 上使用“{database}”。"
"SQL of the {kind} “{name}” names {names}, which is mapped, and cannot be rewritten safely. {cause} Write the name in plain SQL, or leave it out.":
  "{kind}“{name}”的 SQL 提到了已映射的 {names}，但无法安全改写。{cause} 请用普通 SQL 写出该名称，或将其去掉。"
"Jinja is not rewritten.": "Jinja 不会被改写。"
"It is part of a name that cannot be taken apart.": "它是一个无法拆分的名称的一部分。"
"These datasets name a catalog, but their connection on {target} has only its default one, which they will use: {datasets}.":
  "这些数据集指定了目录，但它们在 {target} 上的连接只有默认目录，将使用默认目录：{datasets}。"
"{target} no longer has a database {database}. Dashwarden never creates a connection: add one of that name in Superset.":
  "{target} 已没有数据库 {database}。Dashwarden 从不创建连接：请在 Superset 中添加同名连接。"
"{target} has no database connection for {database}, and Dashwarden never creates one. Add it in Superset, then map the two in Settings.":
  "{target} 没有对应 {database} 的数据库连接，而 Dashwarden 从不创建连接。请在 Superset 中添加，然后在设置中映射。"
"The {kind} “{name}” is still there.": "{kind}“{name}”仍然存在。"
"The {kind} “{name}” is missing.": "缺少{kind}“{name}”。"
"The {kind} “{name}” is not as it should be in: {fields}.": "{kind}“{name}”的以下字段与预期不符：{fields}。"
"The chart “{chart}” shows the annotation layer “{layer}”, which {target} does not have. Create a layer of that name there, or take it off the chart.":
  "图表“{chart}”显示了注释层“{layer}”，而 {target} 没有该层。请在那里创建同名注释层，或将其从图表移除。"
"The {kind} “{name}” needs {key}, which is neither in this change nor on {target}. Bring that there first.":
  "{kind}“{name}”需要 {key}，但它既不在此变更中，也不在 {target} 上。请先迁移它。"
"These charts have lost their dataset: {charts}. Give them one, take them off the dashboard, or choose “Leave out broken charts”.":
  "这些图表丢失了数据集：{charts}。请为它们指定数据集、将其从仪表板移除，或选择“跳过损坏的图表”。"
"These charts have lost their dataset, and are left out: {charts}.": "这些图表的数据集已丢失，将被跳过：{charts}。"
"{target} runs an older Superset, so these go without the settings that it lacks, such as themes, display controls and currency columns: {names}.":
  "{target} 运行的是较旧的 Superset，以下对象将不带其不支持的设置（如主题、显示控件和货币列）：{names}。"
"{target} cannot draw these charts, and their type has no successor: {charts}. Replace them (a filter box with native filters), or choose “Leave out broken charts”.":
  "{target} 无法绘制这些图表，且其类型没有替代类型：{charts}。请替换它们（筛选框可换成原生筛选器），或选择“跳过损坏的图表”。"
"{target} cannot draw these charts, so they are left out: {charts}.":
  "{target} 无法绘制这些图表，因此已跳过：{charts}。"
"These charts get the successor of their type, as in Superset's own import: {charts}.":
  "与 Superset 自身的导入一样，这些图表将改为其后继类型：{charts}。"
"{target} lacks these themes, so their dashboards get the default one: {themes}.":
  "{target} 没有这些主题，相应仪表板将使用默认主题：{themes}。"
"{account} is not an admin on {target} and does not own these, so it cannot change them: {names}. In Superset, make it an owner or an admin.":
  "{account} 在 {target} 上既非管理员也非这些对象的所有者，无法修改：{names}。请在 Superset 中将其设为所有者或管理员。"
"{account} stays an owner of what is created, because Superset does not let an account that is not an admin remove itself.":
  "{account} 将仍是新建对象的所有者，因为 Superset 不允许非管理员账号移除自己。"
"These owners have no account on {target}: {names}. What would have no owner goes to {account}.":
  "这些所有者在 {target} 上没有账号：{names}。无主对象将归 {account} 所有。"
"Tags are off on {target}, so none are set.": "{target} 已关闭标签，因此不设置标签。"
"Superset gives these a new embedding id, which the pages that embed them will need: {dashboards}.":
  "Superset 会为它们分配新的嵌入 ID，嵌入它们的页面需要更新：{dashboards}。"
"{target} is protected, so the charts that this can affect are run before and after. If one newly breaks, the change is rolled back.":
  "{target} 受保护，因此会在变更前后运行可能受影响的图表。若有图表因此损坏，变更将回滚。"
"{text}": "{text}"
"{names} and {count:#} more": "{names}及另外 {count:#} 个"
"The {kind} “{name}” stays, because these use it by now: {users}.":
  "{kind}“{name}”将保留，因为以下对象已在使用它：{users}。"
"{names:This was|These were} edited on {target} after that change, and those edits will be lost: {names}.":
  "那次变更之后，这些对象在 {target} 上被编辑过，这些编辑将会丢失：{names}。"
"The dataset {name} loses columns: {lost}.": "数据集 {name} 将失去列：{lost}。"
"The dataset {name} loses metrics: {lost}.": "数据集 {name} 将失去指标：{lost}。"
"These tables are missing from the database {database} of {target}, so the charts that read them will fail: {tables}.":
  "{target} 的数据库 {database} 缺少这些表，读取它们的图表将会失败：{tables}。"
"The tables of {database} could not be checked. {cause}": "无法检查 {database} 的表。{cause}"

# ops/promotion
"{source} or {target}": "{source} 或 {target}"
"{source} has no dashboards to migrate.": "{source} 没有可迁移的仪表板。"
"Migrate {dashboards} from {source} to {target}": "将{dashboards}从 {source} 迁移到 {target}"

# ops/sql
"{name} is closed to SQL Lab. Turn on “Expose database in SQL Lab” in Superset.":
  "{name} 未对 SQL Lab 开放。请在 Superset 中开启“Expose database in SQL Lab”。"
"The query got no answer within {seconds:# second|# seconds}, and Superset was asked to stop it. Narrow it and try again.":
  "查询在 {seconds:#} 秒内没有响应，已请求 Superset 停止它。请缩小范围后重试。"
"The query failed: {detail}. Check it against the database's tables and columns.":
  "查询失败：{detail}。请对照数据库的表和列检查。"
"Jinja could turn into any SQL, so it is not run. Write plain SQL.":
  "Jinja 可能生成任意 SQL，因此不予执行。请编写纯 SQL。"
"A comment that starts with /*! can hold any SQL. Remove it.": "以 /*! 开头的注释可包含任意 SQL。请删除它。"
"This cannot be read as {backend} SQL, so it is not run: {cause}. Correct it.":
  "无法按 {backend} SQL 解析，因此不予执行：{cause}。请更正。"
"Give exactly one statement, not {count:#}.": "请只给出一条语句，而不是 {count:#} 条。"
"Only a read-only query is run. Give a SELECT statement.": "只执行只读查询。请提供 SELECT 语句。"
"Only a read-only query is run, and {effect} can do more than read. Remove it.":
  "只执行只读查询，而 {effect} 不只是读取。请删除它。"
"Superset would replace this row limit with its own. Use a plain number, or move the limit into a subquery.":
  "Superset 会用自己的行数限制替换此限制。请使用普通数字，或将限制移到子查询中。"

# ops/superset
"A gateway answers for it with HTTP {status}.": "网关代为响应了 HTTP {status}。"
"{name} would show {user} only what the public sees, because its Public role has “{permission}” and its login form does not accept this account. Take that permission from the Public role, or use an account that the form accepts.":
  "{name} 只会向 {user} 显示公开内容，因为其 Public 角色拥有“{permission}”，且登录表单不接受此账号。请从 Public 角色移除该权限，或使用表单接受的账号。"
"{name} did not let {user} sign in: {detail}. Check the user name and password, and that the account's provider is {provider}.":
  "{name} 拒绝了 {user} 的登录：{detail}。请检查用户名和密码，并确认该账号的登录方式是 {provider}。"
"{cause} To keep the account from being locked, this password is not tried again until it is saved again, or an admin tests a service account's connection in Settings.":
  "{cause}为避免账户被锁定，在重新保存此密码或管理员在设置中测试服务账户的连接之前，不会再次尝试此密码。"
"Another process is still waiting for {name} to let it sign in. Check that Superset is running.":
  "另一个进程仍在等待登录 {name}。请检查 Superset 是否在运行。"
"{name} runs Superset {version}, and Dashwarden is tested only with {known}. Try changes on a copy first.":
  "{name} 运行的是 Superset {version}，而 Dashwarden 仅在 {known} 上测试过。请先在副本上试用变更。"
"{warning} Its endpoints were not checked, because /api/v1/_openapi is closed.":
  "{warning}由于 /api/v1/_openapi 不可访问，未检查其端点。"
"{name} runs Superset 7 or later, which Dashwarden reads but does not change: it keeps access in a new way, and writing to it is untested. Make changes in Superset itself, or use a newer Dashwarden.":
  "{name} 运行的是 Superset 7 或更高版本，Dashwarden 只读取而不更改它：它以新的方式保存访问权限，写入尚未经过测试。请直接在 Superset 中更改，或使用更新的 Dashwarden。"
"These charts are limited to their viewers, and {target} would show them to all who may read their datasets: {names}. Leave them out, or take their viewers away at the source.":
  "这些图表仅限其查看者访问，而 {target} 会向所有能读取其数据集的人显示它们：{names}。请排除它们，或在源环境中移除其查看者。"
"These dashboards are limited to their viewers, which {target} does not have, so only the role Admin gets them: {names}. Give access there afterwards.":
  "这些仪表板仅限其查看者访问，而 {target} 没有查看者，因此它们只保留给 Admin 角色：{names}。请随后在那里授予访问权限。"
"These dashboards are limited to their viewers, and DASHBOARD_RBAC is not known to be on at {target}, so they could open to more people there: {names}. Switch it on, or leave them out.":
  "这些仪表板仅限其查看者访问，而无法确认 {target} 已开启 DASHBOARD_RBAC，因此它们在那里可能向更多人开放：{names}。请开启它，或排除这些仪表板。"
"It names users or groups, and a rule on {target} can name only roles: {names}.":
  "它指定了用户或用户组，而 {target} 上的规则只能指定角色：{names}。"
"Replace them with roles at the source.": "请在源环境中用角色替换它们。"
"{name} runs Superset 7 or later, where Dashwarden cannot work out who can open what. Check that in Superset.":
  "{name} 运行的是 Superset 7 或更高版本，Dashwarden 无法判断在那里谁能打开什么。请在 Superset 中查看。"
"{cause} Only editors and viewers are shown.":
  "{cause}仅显示编辑者和查看者。"
"On Superset 7, whether a report's editor can open what it sends is not checked.":
  "在 Superset 7 上，不会检查报告的编辑者能否打开其发送的内容。"
"The Superset of {name} lacks what Dashwarden relies on: {missing}. Changes there, and reads that need it, are refused. Use Superset {known}, or a newer Dashwarden.":
  "{name} 的 Superset 缺少 Dashwarden 所依赖的内容：{missing}。对它的更改以及需要这些内容的读取都会被拒绝。请使用 Superset {known}，或更新的 Dashwarden。"
"{name} is degraded after repeated failures, and is tried again every {seconds:# second|# seconds}. {cause}":
  "{name} 多次失败后已降级，每 {seconds:#} 秒重试一次。{cause}"
"The {resource} list of {name} kept changing while it was read. Try again.":
  "读取期间 {name} 的 {resource} 列表不断变化。请重试。"
"{name} does not tell its Superset version. Check the address, and that a proxy lets /version through.":
  "{name} 未提供其 Superset 版本。请检查地址，并确认代理放行 /version。"
"{name} answered {request} with something other than Superset's API (HTTP {status}). Check the address and its path prefix, and that no sign-in page is in front of it.":
  "{name} 对 {request} 的响应不是 Superset 的 API（HTTP {status}）。请检查地址及路径前缀，并确认前面没有登录页。"
"{name} redirected {request} to {location}. Set the environment's address to the one at which Superset's API answers directly.":
  "{name} 将 {request} 重定向到 {location}。请把环境地址设为 Superset API 直接响应的地址。"
"{name} answered {request} with HTTP {status}: {detail}. {advice}":
  "{name} 对 {request} 返回 HTTP {status}：{detail}。{advice}"
"Check that it exists and that {user} may see it.": "请确认它存在，且 {user} 有权查看。"
"Raise the upload limit of the proxy in front of Superset.": "请提高 Superset 前代理的上传限制。"
"Try again later, or raise Superset's rate limit.": "请稍后重试，或提高 Superset 的速率限制。"
"Check that Superset is running behind its proxy, then try again.": "请确认代理后的 Superset 正在运行，然后重试。"
"Superset's log has the details.": "详情见 Superset 的日志。"
"Correct what it names, then try again.": "请更正其指出的问题后重试。"
"Check the roles of {user} in Superset.": "请检查 {user} 在 Superset 中的角色。"
"In Superset, {user} needs the permission “{permission}” and must own the object.":
  "在 Superset 中，{user} 需要“{permission}”权限，且必须是该对象的所有者。"
"In Superset, give {user} a role with the permission “{permission}”.":
  "请在 Superset 中为 {user} 分配具有“{permission}”权限的角色。"
"The address of {name} is not a URL. Give one like https://bi.example.com.":
  "{name} 的地址不是 URL。请提供形如 https://bi.example.com 的地址。"
"The CA certificate of {name} cannot be read. Give it as PEM text, from BEGIN CERTIFICATE to END CERTIFICATE.":
  "无法读取 {name} 的 CA 证书。请提供从 BEGIN CERTIFICATE 到 END CERTIFICATE 的 PEM 文本。"
"The certificate of {name} at {url} is not trusted: {cause}. If your own authority issued it, add that CA certificate to the environment.":
  "{name}（{url}）的证书不受信任：{cause}。若由您自己的 CA 签发，请将该 CA 证书添加到环境中。"
"Cannot reach {name} at {url}: {cause}. Check the address, and that Superset is running.":
  "无法连接 {name}（{url}）：{cause}。请检查地址，并确认 Superset 正在运行。"
"{name} did not say how a request ended: {cause}. It may have been carried out, so check in Superset before you repeat it.":
  "{name} 未告知请求的结果：{cause}。请求可能已执行，重复前请先在 Superset 中确认。"
"no answer in {seconds:# second|# seconds}": "{seconds:#} 秒内无响应"

# ops/warehouse
"A ZIP file is unsupported unless it is an export of Superset or dbt's target folder. Attach the files in it one by one.":
  "仅支持 Superset 导出包或 dbt 的 target 目录的 ZIP 文件。请逐个附加其中的文件。"
"CASCADE also drops the views that depend on it, which are not known.":
  "CASCADE 还会删除依赖它的视图，但无法得知是哪些。"
"Check a warehouse change": "检查数仓变更"
"{count:#} of {total:# dashboard|# dashboards} on {name} {count:reads|read} this project. Put the file among dbt's models.":
  "{name} 上的 {total:#} 个仪表板中有 {count:#} 个读取此项目。请将该文件放到 dbt 的模型目录中。"
"Export dbt exposures": "导出 dbt exposures"
"Give either dbt's artifacts or a migration's SQL, and not both.": "请提供 dbt 产物或迁移 SQL，二者只能选一。"
"If it is a rename: replace {old} with {new}": "如果是重命名：把 {old} 替换为 {new}"
"Import dbt's descriptions": "导入 dbt 的描述"
"Import dbt's descriptions into {target}": "把 dbt 的描述导入 {target}"
"It is attached. Import it, if it is an export from Superset.": "文件已附加。如果它是 Superset 的导出包，可以导入。"
"dbt's artifacts are attached.": "dbt 的产物已附加。"
"Its columns before or after the change are not known.": "无法得知它在变更前或变更后的列。"
"Its name changes case, which matters on some databases.": "名称的大小写变了，这在某些数据库中有影响。"
"Its present columns are not known.": "无法得知它现有的列。"
"Jinja computes a table's name in its SQL, so it may read what changes.":
  "其 SQL 中的表名由 Jinja 计算，因此可能读取被变更的对象。"
"Nothing was found to break on {name}, but not everything could be checked.":
  "在 {name} 上未发现会损坏的对象，但并非全部都能判断。"
"No dataset on {name} is on a table of this project. Give production's artifacts, and if need be name the database.":
  "{name} 上没有基于此项目表的数据集。请提供生产环境的产物，必要时指明数据库。"
"Not all the tables of these datasets are known: {names}.": "这些数据集读取的表并非全部已知：{names}。"
"Not all the types of these are known, so a new one may go unnoticed: {names}.":
  "这些表的类型并非全部已知，类型变更可能不会被发现：{names}。"
"Could not be checked": "无法检查"
"Nothing on {name} reads a table of this project. If something should, fill in “Production's artifacts” and “Database”.":
  "{name} 上没有对象读取此项目的表。如果本应有，请填写“生产环境的产物”和“数据库”。"
"Production's artifacts": "生产环境的产物"
"Renames": "重命名"
"Repair once the warehouse has changed": "数仓变更后修复"
"Several connections on {name} have such tables: {names}. Name the database.":
  "{name} 上有多个连接包含这样的表：{names}。请指明数据库。"
"Several schemas have {name}. Name the schema.": "多个模式中都有 {name}。请写明模式。"
"Certain": "确定"
"The SQL cannot be read: a quote or a comment may not be closed. Give the whole migration.":
  "无法读取 SQL：可能有引号或注释未闭合。请提供完整的迁移脚本。"
"The catalog is older than the manifest. Generate it again.": "catalog 比 manifest 旧。请重新生成。"
"The model {model} is built in {schema}. If it becomes this table, fill in “Production's artifacts”.":
  "模型 {model} 构建在 {schema} 中。如果它将成为这张表，请填写“生产环境的产物”。"
"{names:This is|These are} broken already, and not counted: {names}.": "这些已经损坏，未计入：{names}。"
"These keep their own description, which is not dbt's: {names}. To change them, choose “Replace existing descriptions”.":
  "这些对象保留与 dbt 不同的自有描述：{names}。若要更改，请选择“替换现有描述”。"
"These models depend on each other: {names}.": "这些模型相互依赖：{names}。"
"This change breaks nothing on {name}.": "此变更不会损坏 {name} 上的任何对象。"
"This statement cannot be analysed.": "无法分析这条语句。"
"Views are those of the dashboards that would show it, from {since:date} to {until:time}.":
  "浏览量来自会受影响的看板，时间为 {since:date} 至 {until:time}。"
"Would break": "将会损坏"
"dbt lets no exposure name these private models: {names}.": "dbt 不允许 exposure 引用这些私有模型：{names}。"
"dbt no longer builds {name}.": "dbt 不再构建 {name}。"
"environment": "环境"
"filter": "过滤器"
"project": "项目"
"statement": "语句"
"{cause} It rests on SQL that cannot be analysed.": "{cause}它依赖无法分析的 SQL。"
"{cause} Whether it works with that is not known.": "{cause}无法确定它之后是否还能工作。"
"{model} is not in the catalog, and has no compiled SQL. Build it, and run `dbt docs generate`.":
  "{model} 不在 catalog 中，也没有编译后的 SQL。请构建它并运行 `dbt docs generate`。"
"{model} is not in the catalog, and its SQL does not tell all its columns. Build it, and run `dbt docs generate`.":
  "{model} 不在 catalog 中，从其 SQL 也看不出全部的列。请构建它并运行 `dbt docs generate`。"
"{name} changes from {old} to {new}.": "{name} 的类型从 {old} 变为 {new}。"
"{name} has a manifest in each of these: {folders}. Pack one of them alone.":
  "{name} 的这些目录中各有一个 manifest：{folders}。请只打包其中一个。"
"{name} has no manifest.json. Give dbt's target folder after `dbt docs generate` or `dbt compile`.":
  "{name} 中没有 manifest.json。请提供运行 `dbt docs generate` 或 `dbt compile` 之后的 target 目录。"
"{name} is cut short or damaged, or is not dbt's ({cause}). Give dbt's target folder, or a ZIP of it, once dbt has finished.":
  "{name} 不完整、已损坏或不是 dbt 生成的（{cause}）。请在 dbt 运行结束后提供 target 目录或其 ZIP。"
"{name} is dropped.": "{name} 被删除。"
"{name} is larger than the limit of {most} MB.": "{name} 超过了 {most} MB 的上限。"
"{name} is of an unknown version: {version}. These can be read: {known}. Write it with dbt 1.3 or later, or upgrade Dashwarden.":
  "{name} 的版本未知：{version}。可读取的版本：{known}。请用 dbt 1.3 或更高版本生成，或升级 Dashwarden。"
"{name} is renamed to {new}.": "{name} 被重命名为 {new}。"
"{summary} {count:# object|# objects} could not be checked.": "{summary}有 {count:#} 个对象无法检查。"

# pages
"Audit": "审计"
"Backups": "备份"
"Drift": "差异"
"History": "历史"
"Search": "搜索"
"Show the archive": "显示归档"
"Everybody's": "所有人的"
"{active:# active conversation|# active conversations}, {archived:#} archived.":
  "{active:#} 个进行中的对话，{archived:#} 个已归档。"
"Nothing matches. Try fewer words.": "没有匹配项。请减少关键词。"
"Nothing here yet. Conversations start in Chat.": "这里还没有内容。对话从“聊天”开始。"
"Overview": "概览"
"Router": "路由"
"Try a message": "试一试"
"Real decisions": "实际决策"
"Draft": "草稿"
"Versions": "版本"
"Databases": "数据库"
"Backups and git": "备份与 git"
"Schedules": "定时任务"
"Runbooks": "运维手册"
"Tools": "工具"
"My account": "我的账号"
"My defaults": "我的默认设置"
"Settings": "设置"

# sandbox
"Press Ctrl+C to stop.": "按 Ctrl+C 停止。"
"Installing Superset {version} (first start only)": "正在安装 Superset {version}（仅首次启动）"
"Loading the example data (first start only)": "正在加载示例数据（仅首次启动）"
"Setting up Superset {version} (first start only)": "正在初始化 Superset {version}（仅首次启动）"
"Waiting for another sandbox that is doing the same": "正在等待执行相同操作的另一个沙箱"
"No sandbox is running in {folder}. Start one with: python -m sandbox {folder}":
  "{folder} 中没有运行的沙箱。启动命令：python -m sandbox {folder}"
"The sandbox cannot use {path}: {cause}. Check that it is a folder you can write to, and that the disk has room.":
  "沙箱无法使用 {path}：{cause}。请确认它是可写目录，且磁盘有空间。"
"Starting dev and prod": "正在启动 dev 和 prod"
"{folder} is not part of a sandbox. Move it away, or use another folder.":
  "{folder} 不属于沙箱。请将其移走，或使用其他目录。"
"The sandbox in {folder} was made with another Superset version or other examples. Start it as before, use another folder, or delete this one.":
  "{folder} 中的沙箱使用的是其他 Superset 版本或示例。请按原方式启动、改用其他目录，或删除此目录。"
"A sandbox is already running in {folder}. Stop it, or use another folder.":
  "{folder} 中已有沙箱在运行。请停止它，或使用其他目录。"
"The sandbox could not start. Fix what {log} reports, then try again. It ends:\n{lines}":
  "沙箱无法启动。请解决 {log} 中报告的问题后重试。日志结尾：\n{lines}"
"The sandbox cannot run Superset {version}. Choose one of {versions}.":
  "沙箱无法运行 Superset {version}。请选择：{versions}。"
"The sandbox cannot run on {engine}. Choose one of {engines}.":
  "沙箱无法在 {engine} 上运行。请选择：{engines}。"
"The sandbox in {folder} was made on {engine}. Start it as before, use another folder, or delete this one.":
  "{folder} 中的沙箱是在 {engine} 上创建的。请按原方式启动、改用其他文件夹，或删除此文件夹。"
"The sandbox needs the program {name}. On Debian, install the package {package}.":
  "沙箱需要程序 {name}。在 Debian 上请安装软件包 {package}。"
"The sandbox needs PyMySQL for MariaDB. Install it with: pip install pymysql":
  "沙箱使用 MariaDB 需要 PyMySQL。安装命令：pip install pymysql"

# tools
Leave ids in Jinja as they are: 保持 Jinja 中的 ID 不变
"Row-level security rules that cannot be carried": "无法迁移的行级安全规则"
"{title}. Still to be filled in: {names}.": "{title}。还需填写：{names}。"
"There is no tool {name}. Try {others}.": "没有工具 {name}。请尝试 {others}。"
"My Dashboard": "我的报表"
"This request was made by {user}.": "此请求由 {user} 发起。"
"The target changed after the first plan was made, so this is a new plan.": "首个计划生成后目标已变动，这是新的计划。"
"Action": "操作"
"Can open": "可打开"
"Allows DML": "允许 DML"
"When": "时间"
"Backup": "备份"
"Banner": "横幅"
"Banners": "横幅"
"Branch": "分支"
"Branches": "分支"
"Change": "变更"
"Changed": "修改时间"
"Charts": "图表"
"Checks": "检查"
"Column": "列"
"Columns": "列"
"Commit": "提交"
"Commits": "提交"
"Complete": "完整"
"Conversation": "对话"
"Dashboard": "仪表板"
"Dashboards": "仪表板"
"Database": "数据库"
"Dataset": "数据集"
"Datasets": "数据集"
"Decided by": "决定人"
"Description": "描述"
"Details": "详情"
"Diff": "差异"
"Differences": "差异"
"Disabled": "已停用"
"Done": "已完成"
"Copy the charts too": "同时复制图表"
"Embedding": "嵌入"
"Ends": "结束"
"Entries": "记录"
"Environment": "环境"
"Event": "事件"
"Example": "示例"
"Field": "字段"
"File": "文件"
"Filters": "过滤器"
"Findings": "发现的问题"
"Four eyes": "双人复核"
"Start from": "起点"
"Present owner": "当前所有者"
"Keyword hits": "命中的关键词"
"ID": "ID"
"Jobs": "任务"
"Keywords": "关键词"
"Kind": "种类"
"Row limit": "行数上限"
"No longer offered": "不再提供"
"Message": "消息"
"Name": "名称"
"After": "之后"
"N-grams": "N 元组"
"Offered": "已提供"
"Before": "之前"
"Replace existing descriptions": "替换现有描述"
"Own sign-in": "个人账号"
"Owners": "所有者"
"Page": "页"
"Passages": "段落"
"Location": "位置"
"Problems": "问题"
"Protected": "受保护"
"Drop dashboards that are gone": "移除已不存在的仪表板"
"Open to anyone": "对所有人开放"
"Published": "已发布"
"Purpose": "用途"
"Search for": "搜索内容"
"Reachable": "可连接"
"Reason": "原因"
"Branch, tag or commit": "分支、标签或提交"
"Report": "报告"
"Asked by": "请求人"
"Role": "角色"
"Roles": "角色"
"Rows": "行数"
"The target's own dataset on the same table": "目标上同一张表的自有数据集"
"Schema": "模式"
"Schemas": "模式"
"Since": "起始时间"
"Leave out broken charts": "跳过损坏的图表"
"Slug": "短链名"
"Source": "源"
"SQL": "SQL"
"Stale after, in days": "多少天后视为过时"
"Starts": "开始"
"Status": "状态"
"Table": "表"
"Tables": "表"
"Target": "目标"
"Job": "任务"
"Text": "文本"
"Title": "标题"
"New owner": "新所有者"
"Tool": "工具"
"Total": "总计"
"Type": "类型"
"Not committed": "未提交"
"Until": "截止"
"Address": "地址"
"User": "用户"
"Value": "值"
"Verdict": "结论"
"Version": "版本"
"Warnings": "警告"
"Go without a slug that is taken": "不使用已被占用的短链名"
"active": "显示中"
"only in the source": "仅在源端"
"broken": "损坏"
"cancelled": "已取消"
"change": "修改"
"differs": "不同"
"create": "新建"
"done": "完成"
"empty": "为空"
"fail": "未通过"
"failed": "失败"
"missing": "缺失"
"ok": "正常"
"overdue": "已逾期"
"pass": "通过"
"physical": "物理"
"queued": "排队中"
"reference": "基准"
"remove": "删除"
"only in the target": "仅在目标"
"running": "运行中"
"same": "相同"
"scheduled": "已计划"
"slow": "缓慢"
"unchecked": "未检查"
"not judged": "未评判"
"unreachable": "无法连接"
"virtual": "虚拟"
"warning": "警告"
"Nothing was changed, because the plan is blocked: {blocker}": "计划被阻止，未作任何更改：{blocker}"
"{title}: nothing to change, it is already up to date.": "{title}：已是最新，无需更改。"
"{user} denied this, so nothing was changed. Reason: {reason}": "{user} 已拒绝，未作任何更改。原因：{reason}"
"{user} denied this, so nothing was changed.": "{user} 已拒绝，未作任何更改。"
"The request was withdrawn, so nothing was changed. Plan it again if needed.":
  "请求已撤回，未作任何更改。如有需要，请重新生成计划。"
"The plan expired before it was applied. Nothing was changed. Plan it again.":
  "计划在应用前已过期，未作任何更改。请重新生成计划。"
"The target changed after this plan was made. Plan it again.": "生成此计划后目标已变动。请重新生成计划。"
"{user} has already confirmed this.": "{user} 已经确认过了。"
"Nothing changes until you confirm.": "在您确认之前不会有任何更改。"
"{title}. {need}": "{title}。{need}"
"“{tool}” is switched off. An admin can enable it in Settings.": "“{tool}”已关闭。管理员可在设置中启用。"
"“{tool}” is switched off in this conversation. Enable it in the conversation's settings.":
  "“{tool}”在此对话中已关闭。请在对话设置中启用。"
"yes": "是"
"no": "否"
"{tool} has no argument {name}. It takes: {known}.": "{tool} 没有参数 {name}。可用参数：{known}。"
"{cause} Nothing was changed. Plan it again.": "{cause}未做任何更改。请重新制定计划。"
"{name} has become another server since this request. Ask again.": "此请求提出后，{name} 已变为另一台服务器。请重新请求。"

# tools/environments
"Backups, history and the audit log stay. Changes to {name} can no longer be undone.":
  "备份、历史和审计日志会保留。{name} 上的变更将无法再撤销。"
"Banners are taken down from: {titles}.": "将从这些仪表板撤下横幅：{titles}。"
"Change {id} on {name} has not finished yet. Wait for that, or remove {name} with “Abandon what cannot be finished” (--abandon).":
  "{name} 上的变更 {id} 尚无定论。请等待，或选择“放弃无法了结的事项”（--abandon）来移除 {name}。"
"{count:# conversation loses it as its|# conversations lose it as their} environment.":
  "有 {count:#} 个对话将不再以它为环境。"
"Planned banners are called off for: {titles}.": "将取消这些仪表板上计划的横幅：{titles}。"
"The job {id} is running on {name}. Wait for it, or cancel it on the Overview page.":
  "任务 {id} 正在 {name} 上运行。请等待，或在“概览”页面取消。"
"The own sign-ins of these users are deleted: {users}.": "将删除这些用户自己的登录信息：{users}。"
"These changes must finish first: {ids}.": "必须先了结这些变更：{ids}。"
"These databases are unmapped: {databases}.": "将取消这些数据库的映射：{databases}。"
"These jobs are cancelled: {ids}.": "将取消这些任务：{ids}。"
"These schedules are deleted: {schedules}.": "将删除这些定时任务：{schedules}。"
"These waiting requests are withdrawn: {ids}.": "将撤回这些等待中的请求：{ids}。"
"They are on the server that {name} was before.": "它们在 {name} 原先的服务器上。"
"{name} was not removed, because banners are still up on: {titles}. {cause} End them first, or remove it with “Abandon what cannot be finished” (--abandon) and delete them in Superset's editor.":
  "未移除 {name}，因为这些仪表板上仍有横幅：{titles}。{cause}请先结束它们，或选择“放弃无法了结的事项”（--abandon）来移除，再到 Superset 的编辑器中删除横幅。"
"{title} ({cron})": "{title}（{cron}）"

# tools/jobs
"This goes on in the background as the job {id}.": "已转入后台继续，任务 {id}。"
"Dashwarden, {title} ({places}): {summary}": "Dashwarden，{title}（{places}）：{summary}"
"The webhook did not take the message ({cause}). Check its address.":
  "Webhook 未接受消息（{cause}）。请检查其地址。"
"None is stuck, and no schedule is failing.": "没有卡住的任务，也没有失败的计划。"
"These are unfinished, and no server runs: {ids}. Run `dashwarden serve`.":
  "以下任务尚未完成，且没有服务器在运行：{ids}。请运行 `dashwarden serve`。"
"It was due on {time:time} and has not run. It needs a running server: `dashwarden serve`.":
  "它本应在 {time:time} 运行，但尚未运行。需要有服务器在运行：`dashwarden serve`。"
"Runs are being skipped, because the job {id} has not ended. Wait for it, or cancel it on the Overview page.":
  "任务 {id} 尚未结束，因此后续运行被跳过。请等待，或在“概览”页面取消它。"
"Schedule “{title}” ({places})": "计划“{title}”（{places}）"
"The job was cancelled.": "任务已取消。"
"There is no job {id}. List the jobs to see their ids.": "没有任务 {id}。请列出任务以查看其 ID。"
"Only these tools can be scheduled: {known}.": "只能定时运行这些工具：{known}。"
"Dashwarden will report trouble here.": "Dashwarden 将在这里报告问题。"
"There is no time zone {name}. Use one like Europe/Berlin.": "没有时区 {name}。请使用类似 Asia/Shanghai 的名称。"
"“{cron}” is not a cron expression that ever comes due. Give minute, hour, day, month and weekday: 0 3 * * * is every day at 03:00.":
  "“{cron}”不是会触发的 cron 表达式。请给出分、时、日、月和星期：0 3 * * * 表示每天 03:00。"
"That schedule is gone. Reload the page.": "该定时任务已不存在。请刷新页面。"
"The job was interrupted, most likely because Dashwarden's own database was unavailable. Run it again.":
  "任务中断，很可能是因为 Dashwarden 自己的数据库暂时不可用。请重新运行。"
"The command that ran this job was stopped.": "运行此任务的命令已被停止。"

# tools/library
'{summary} Not checked, because the account may not list them: {kinds}.': '{summary}因账号无权列出而未检查：{kinds}。'
"Search the audit log": "搜索审计日志"
"{summary} Older ones are not listed.": "{summary}更早的未列出。"
"Back up dashboards": "备份仪表板"
"Backup {id} of {environment} is saved and checked. It holds {dashboards:# dashboard|# dashboards}, {charts:# chart|# charts} and {datasets:# dataset|# datasets}.":
  "{environment} 的备份 {id} 已保存并检查，包含 {dashboards:#} 个仪表板、{charts:#} 个图表和 {datasets:#} 个数据集。"
"{saved} Retention deleted older backups: {ids}.": "{saved}已按保留策略删除旧备份：{ids}。"
"List backups": "列出备份"
"There {count:is # backup|are # backups}. The newest is {id}.": "共有 {count:#} 个备份。最新的是 {id}。"
"There are no backups yet. Ask for one of an environment.": "还没有备份。请为某个环境创建一个。"
"Restore a backup": "恢复备份"
"Migrate dashboards": "迁移仪表板"
"Undo a change": "撤销变更"
"Compare environments": "比较环境"
"{added:# object is|# objects are} only on {source}, {removed:# is|# are} only on {target}, and {changed:# field differs|# fields differ}.":
  "{added:#} 个对象仅在 {source} 上，{removed:#} 个仅在 {target} 上，{changed:#} 个字段不同。"
"{source} and {target} do not differ.": "{source} 与 {target} 没有差异。"
"{summary} Only these were compared: {names}.": "{summary} 仅比较了：{names}。"
"Show what I can do": "我能做什么"
"You can use {count:# tool|# tools}.": "你可以使用 {count:#} 个工具。"
"List environments": "列出环境"
"Environments: {names}.": "环境：{names}。"
"Check system health": "检查系统状态"
"Not working: {names}.": "异常：{names}。"
"Everything that is set up works.": "已配置的部分均正常。"
"Everything answers, but the Superset version of {names} is untested.":
  "一切均有响应，但 {names} 的 Superset 版本未经测试。"
"Search dashboards": "搜索仪表板"
"Found {count:# dashboard|# dashboards} on {name}.": "在 {name} 上找到 {count:#} 个仪表板。"
"{summary} Similar titles: {similar}.": "{summary}相似的标题：{similar}。"
"Describe a dashboard": "查看仪表板详情"
"“{title}” on {environment} has {charts:# chart|# charts} on {datasets:# dataset|# datasets}. Owners: {owners}.":
  "{environment} 上的“{title}”有 {charts:#} 个图表，基于 {datasets:#} 个数据集。所有者：{owners}。"
"The model wrote this SQL, and {name} is protected. Read it before it runs.":
  "此 SQL 由模型编写，而 {name} 受保护。请在运行前阅读。"
"Run SQL": "运行 SQL"
"{database} on {name} returned {count:# row|# rows}.": "{name} 上的 {database} 返回了 {count:#} 行。"
"{summary} The result was cut there. Narrow the query or raise the limit to see more.":
  "{summary}结果到此被截断。如需更多，请缩小查询范围或提高上限。"
"Explore a database": "浏览数据库"
"{name} has {count:# column|# columns}.": "{name} 有 {count:#} 列。"
"{name} has {count:# schema|# schemas}.": "{name} 有 {count:#} 个模式。"
"{name} has {count:# table|# tables}.": "{name} 有 {count:#} 张表。"
"{name} has {count:# database|# databases}.": "{name} 有 {count:#} 个数据库。"
"Name the database too. Known: {names}.": "请同时指定数据库。已知：{names}。"
"Search datasets": "搜索数据集"
"Found {count:# dataset|# datasets} on {name}.": "在 {name} 上找到 {count:#} 个数据集。"
"{summary} Similar names: {similar}.": "{summary}相似的名称：{similar}。"
"Search documents": "搜索文档"
"There is nothing to search. Attach a file, or ask an admin to add runbooks in Settings.":
  "没有可搜索的内容。请附加文件，或请管理员在设置中添加运维手册。"
"These are the first {count:# row|# rows}. Narrow the query for the rest.":
  "这是前 {count:#} 行。要查看其余部分，请缩小查询范围。"
"The query returned {count:# row|# rows}.": "查询返回了 {count:#} 行。"
"{count:# passage matches|# passages match}, and {shown:# is|# are} shown.":
  "有 {count:#} 个段落匹配，显示 {shown:#} 个。"
"Nothing matches in {files}. Try other words.": "{files} 中没有匹配的内容。请换用其他词。"
"Commit dashboards": "提交仪表板"
"Create a branch": "创建分支"
"Show git history": "查看 git 历史"
"Deploy from git": "从 git 部署"
"Copy a dashboard": "复制仪表板"
"Transfer ownership": "转移所有权"
"Check dashboards": "检查仪表板"
"Find dependents": "查找依赖"
"Nothing on {name} depends on {subject}.": "{name} 上没有任何对象依赖 {subject}。"
"Find unused assets": "查找未使用的资源"
"{name} has {charts:# chart|# charts} on no dashboard, {datasets:# unused dataset|# unused datasets} and {dashboards:# empty or stale dashboard|# empty or stale dashboards}.":
  "{name} 上有 {charts:#} 个不在任何仪表板上的图表、{datasets:#} 个未使用的数据集和 {dashboards:#} 个为空或过时的仪表板。"
"Audit permissions": "审计权限"
"Show background jobs": "查看后台任务"
"There {count:is # job|are # jobs}, of which {running:# is|# are} still running.":
  "共有 {count:#} 个任务，其中 {running:#} 个仍在运行。"
"{title}, job {id}: {summary}": "{title}，任务 {id}：{summary}"
"{title}, job {id}: still running.": "{title}，任务 {id}：仍在运行。"
"Start maintenance": "开始维护"
"End maintenance": "结束维护"
"List maintenance banners": "列出维护横幅"
"{active:# banner is|# banners are} up, and {scheduled:# is|# are} scheduled.":
  "{active:#} 个横幅正在显示，{scheduled:#} 个已排期。"
"{summary} {overdue:# is|# are} late to start or end. That needs a running Dashwarden server, and a Superset that answers.":
  "{summary}有 {overdue:#} 个未按时开始或结束。这需要 Dashwarden 服务器在运行，且 Superset 能够响应。"
"Validate with the model": "用模型验证"
"Validation report {id} for {name}: {failed:# chart|# charts} failed, {warned:# has|# have} warnings, {passed:#} passed and {unjudged:#} could not be judged.":
  "{name} 的验证报告 {id}：{failed:#} 个图表未通过，{warned:#} 个有警告，{passed:#} 个通过，{unjudged:#} 个无法评判。"
"These are a model's opinions. Check a finding before you act on it.": "这些是模型的意见，采取行动前请先核实。"
"Document a dataset": "为数据集生成文档"

# ui/audit
"Any": "任意"
"First day": "开始日期"
"Last day": "结束日期"
"An export holds up to {count:# entry|# entries}. Narrow the days.": "一次最多导出 {count:#} 条记录。请缩小日期范围。"

# ui/changes
"Back up {name}": "备份 {name}"
"There are no backups yet.": "还没有备份。"
"{count:# dashboard|# dashboards}: {titles}": "{count:#} 个仪表板：{titles}"
"Download": "下载"
"Restore": "恢复"
"All": "全部"
"Plan a restore on {name}": "生成恢复到 {name} 的计划"
"Drift needs two environments. Add another one in Settings.": "比较差异需要两个环境。请在设置中再添加一个。"
"Compare again": "重新比较"
"Reading every dashboard…": "正在读取所有仪表板…"
"As of {time}. Each is compared with the first environment that has it.":
  "截至 {time}。每个仪表板都与第一个拥有它的环境比较。"
"Show the differences of": "查看其差异"
"Choose": "请选择"
"approved": "已批准"
"being applied": "正在应用"
"applied": "已应用"
"rolled back": "已回滚"
"denied": "已拒绝"
"withdrawn": "已撤回"
"expired": "已过期"
"stale": "已失效"
"Waiting for a decision": "等待决定"
"Nothing is waiting.": "没有等待中的请求。"
"Decided": "已决定"
"Include denied, withdrawn and expired requests": "包含已拒绝、已撤回和已过期的请求"
"No change has been made yet. Ask for one in Chat.": "还没有任何变更。请在“聊天”中提出。"
"Dismiss": "关闭"
"undone": "已撤销"
"Stop waiting for its outcome": "不再等待其结果"
"Undo": "撤销"
"Plans the undo. Nothing changes until it is confirmed.": "生成撤销计划。确认之前不会有任何更改。"
"For when the environment will never answer again.": "适用于环境再也不会应答的情况。"

# ui/chat
"waiting for confirmation": "等待确认"
"needs more details": "需要更多信息"
"not run": "未运行"
"cut off": "已中断"
"Plan again": "重新生成计划"
"No tool that takes dashboards is enabled.": "没有启用任何接受仪表板的工具。"
"Column “{column}” of {file}.": "{file} 的“{column}”列。"
"Continue with {count:# dashboard|# dashboards}": "使用这 {count:#} 个仪表板继续"
"This column has more than {most:# different value|# different values}. Use a shorter list.":
  "此列的不同值超过 {most:#} 个。请使用更短的列表。"
"{count:# name is|# names are} not matched on {place}, and left out":
  "有 {count:#} 个名称在 {place} 上未匹配，已略过"
"{count:# dashboard|# dashboards} matched.": "匹配到 {count:#} 个仪表板。"
"Not matched, and left out: {names}.": "未匹配、已略过：{names}。"
"Ask, or give a command": "提问或输入命令"
"reading…": "正在读取…"
"goes with your next message": "将随下一条消息发送"
"Remove": "移除"
"Untitled": "无标题"
"{input_tokens:# token|# tokens} sent, {output_tokens:#} received.":
  "已发送 {input_tokens:#} 个词元，接收 {output_tokens:#} 个。"
"Debug": "调试"
"Checkpoint thread": "检查点线程"
"Turn": "轮次"
"Connections": "连接"
"Mode": "模式"
"Messages": "消息数"
"Last message": "最后一条消息"
"Active calls": "进行中的调用"
"Last error": "最近的错误"
"Tools offered": "提供的工具"
"Stop": "停止"
"Stopping…": "正在停止…"
"{count:#} queued": "{count:#} 条排队中"
"This conversation is active elsewhere": "此对话正在别处进行"
"Searching knowledge…": "正在搜索知识…"
"Calling tool: {tool}…": "正在调用工具：{tool}…"
"Running workflow: {tool}…": "正在运行流程：{tool}…"
"Thinking…": "正在思考…"
"Working…": "正在处理…"
"Load earlier messages": "加载更早的消息"
"Stopped.": "已停止。"
"Retry": "重试"
"New conversation": "新对话"
"Where questions go by default. A change always names its own target.": "提问默认使用的环境。变更始终需要明确指定目标。"
"Settings: {mode}": "设置：{mode}"
"Saved.": "已保存。"
"No model": "无模型"
"Reconnect {name}": "重新连接 {name}"
"{name}: retry {retry} of {most}": "{name}：第 {retry}/{most} 次重试"
"All conversations": "全部对话"
"What needs doing?": "需要做什么？"
"Every change is shown as a plan first. Nothing happens until it is confirmed.":
  "每项变更都会先以计划的形式显示，确认之前不会执行。"
"Connect a Superset": "连接 Superset"
"No model is connected, so Dashwarden understands plain commands like these, and not free conversation.":
  "未连接模型，因此 Dashwarden 只能理解此类简单命令，无法自由对话。"

# ui/files
"{size:#} MB": "{size:#} MB"
"{size:#} KB": "{size:#} KB"
"{count:# note|# notes}": "{count:#} 条说明"
"automatic": "自动"
"Change how it is read": "更改读取方式"
"Encoding": "编码"
"Separator": "分隔符"
"Numbers": "数字"
"Dates": "日期"
"day first": "日在前"
"month first": "月在前"
"Header row, or 0 for none": "表头所在行（没有则填 0）"
"Count totals and remarks as rows": "把合计和备注计入数据行"
"Read again": "重新读取"
"Extract tables": "提取表格"
"in SQL: {name}": "SQL 中的名称：{name}"

# ui/history
"More": "更多"
"Rename": "重命名"
"Archive": "归档"
"Archive it? What is running stops, and pending requests are withdrawn.":
  "要归档吗？正在进行的工作将停止，待处理的请求将被撤回。"
"Yes, archive": "是，归档"

# ui/overview
"No job has run yet. Admins can schedule backups and checks in Settings.":
  "还没有运行过任务。管理员可在设置中安排定时备份和检查。"
"Running conversations": "进行中的对话"
"None right now.": "当前没有。"
"Maintenance banners": "维护横幅"
"Compare": "比较"
"Broken charts": "损坏的图表"
"just now": "刚刚"
"Connecting…": "正在连接…"
"Not checked yet.": "尚未检查。"
"Check": "检查"
"Back up": "备份"
"Reconnect": "重新连接"

# ui/results
"There are too many dependents to draw. The tables list them all.": "依赖项太多，无法绘图。表格中已全部列出。"
"Showing {shown:#} of {total:# row|# rows}. A download has them all.":
  "显示 {total:#} 行中的 {shown:#} 行。下载的文件包含全部行。"

# ui/router
"Nothing has been routed yet. Decisions appear here once people use Chat.":
  "还没有路由记录。有人使用对话后，决策会显示在这里。"
"A direct command: {command}": "直接命令：{command}"
"Missed {tool}. Add as an example": "遗漏了 {tool}。添加为示例"
"Added to the draft. Publish it on the Draft tab.": "已加入草稿。请在“草稿”页签中发布。"
"For example: is prod the same as dev?": "例如：生产和开发一样吗？"
"The message before (optional)": "上一条消息（可选）"
"Use the draft": "使用草稿"
"Type a message to see which tools the model would get, and why. Nothing is run.":
  "输入一条消息，查看模型会得到哪些工具及其原因。不会执行任何操作。"
"No direct command. {reason}": "不是直接命令。{reason}"
"Prefetch": "预取"
"Time, ms": "耗时（毫秒）"
"Tokens saved": "节省的词元"
"Masked: {names}.": "已遮蔽：{names}。"
"Faint tools are not offered. The dashed line is the cut, and a dot is the total.":
  "浅色的工具不会提供。虚线是阈值，圆点是总分。"
"prefetched": "已预取"
"always": "总是"
"no slot left": "名额已满"
"The draft equals what is published. Edits below take effect once you publish.":
  "草稿与已发布版本相同。下面的修改在发布后生效。"
"Measuring recall…": "正在测量召回率…"
"Overall": "总体"
"Measured on {count:# model-labelled request|# model-labelled requests} outside the examples, of which {worse:#} got worse.":
  "基于示例之外的 {count:#} 条由模型标注的请求测得，其中 {worse:#} 条变差。"
"What changed (optional)": "修改说明（可选）"
"Publish": "发布"
"Discard the draft": "放弃草稿"
"Examples": "示例"
"Published. It applies from the next message.": "已发布，从下一条消息起生效。"
"Keywords, one a line": "关键词，每行一个"
"A final star accepts any ending.": "末尾的星号表示任意词尾。"
"Examples, one a line": "示例，每行一个"
"Write [dashboard] or [dataset] for a name.": "名称请写作 [dashboard] 或 [dataset]。"
"Save to the draft": "保存到草稿"
"Fewest slots": "最少名额"
"Most slots": "最多名额"
"For the previous turn": "留给上一轮"
"Cut": "阈值"
"Weights and slots": "权重与名额"
"As shipped": "出厂设置"
"in use": "使用中"
"Go back to this": "回到此版本"
"Export the version in use": "导出当前版本"
"Import as the draft": "导入为草稿"
"Back to version {number}": "回到版本 {number}"

# ui/settings
"Your Superset sign-in on {name}": "你在 {name} 上的 Superset 账号"
"User name": "用户名"
"Password": "密码"
"Save and test": "保存并测试"
"Current password": "当前密码"
"New password": "新密码"
"Once more": "再输一次"
"Changing it signs you out everywhere, here too.": "修改后你将在所有地方退出登录，包括这里。"
"Change the password": "修改密码"
"The two new passwords differ. Type them again.": "两次输入的新密码不一致。请重新输入。"
"Keep the newest": "保留最新的份数"
"Keep for days": "保留天数"
"For each environment. With both empty, all are kept. The newest intact copy of a dashboard is never deleted.":
  "按环境计算。两项都留空则全部保留。每个仪表板最新的完好副本永不删除。"
"Save": "保存"
"Git remote": "Git 远程仓库"
"It is fetched before each use and pushed after each commit. A token in it is stored encrypted.":
  "每次使用前拉取，每次提交后推送。地址中的令牌会加密存储。"
"A migrated dataset uses the target's own database. Say here which databases correspond. Those with equal names do already.":
  "迁移后的数据集使用目标自己的数据库。请在此指定哪些数据库相互对应。同名数据库已自动对应。"
"Mapping needs two environments. Add another one first.": "映射需要两个环境。请先再添加一个。"
"Catalog": "目录"
"Unmap": "取消映射"
"Schemas whose names differ (optional)": "名称不同的模式（可选）"
"Catalogs whose names differ (optional)": "名称不同的目录（可选）"
"Map these databases": "映射这些数据库"
"Your new conversations start with these settings.": "您的新对话将使用这些设置。"
"Add an environment": "添加环境"
"Service account": "服务账号"
"Unchanged": "保持不变"
"Sign-in": "登录方式"
"CA certificate (PEM), if Superset's is not publicly trusted": "CA 证书（PEM），Superset 使用私有证书时填写"
"Protected: only admins confirm changes": "受保护：只有管理员可确认变更"
"Four eyes: nobody confirms their own request": "双人复核：任何人不得确认自己的请求"
"Own sign-in: people use their own Superset accounts and permissions":
  "个人账号：每个人使用自己的 Superset 账号和权限"
"Test the connection": "测试连接"
"Testing…": "正在测试…"
"Every user can search and quote these in any conversation. A file replaces the runbook of the same name.":
  "所有用户都可以在任何对话中搜索和引用这些文件。同名文件会替换原有的手册。"
"Files": "文件"
"Add": "添加"
"Remove {name} for good": "永久删除 {name}"
"Next: {time}": "下次：{time}"
"Paused": "已暂停"
"Test the webhook": "测试 Webhook"
"Pause": "暂停"
"Resume": "恢复"
"Sent.": "已发送。"
"Run": "运行"
"When (cron)": "时间（cron）"
"Time zone": "时区"
"No webhook": "无 Webhook"
"With a webhook": "有 Webhook"
"Add the schedule": "添加定时任务"
"API tokens": "API 令牌"
"Valid for days": "有效天数"
"Issue a token": "签发令牌"
"Copy it now. It is not shown again.": "请立即复制，之后不会再显示。"
"Token “{name}”, valid until {time}": "令牌“{name}”，有效期至 {time}"
"Revoke": "撤销"
"Tools switched off for everybody": "对所有人关闭的工具"
"None: all tools are enabled": "无：所有工具均已启用"
"Further tools that need confirmation": "其他需要确认的工具"
"Tools that change Superset or make a commit always need it.": "修改 Superset 或创建提交的工具始终需要确认。"
"Never send data rows to the model": "绝不向模型发送数据行"
"People still see the results of SQL. The model gets names, definitions, counts and error messages.":
  "用户仍可看到 SQL 结果。模型只会获得名称、定义、数量和错误消息。"
"Add a user": "添加用户"
"disabled": "已停用"
"locked out": "已锁定"
"Single sign-on": "单点登录"
"Enable": "启用"
"Disable": "停用"
"The provider sets the role again at the next sign-in.": "下次登录时，身份提供方会重新设定角色。"
"Reset the password": "重置密码"
"Abandon what cannot be finished": "放弃无法了结的事项"
"Banners left on an earlier server: {titles}.": "留在原先服务器上的横幅：{titles}。"
"Either enter extra headers, or remove them.": "请输入附加请求头，或将其移除，二者择一。"
"Extra headers for a gateway, one a line": "网关所需的附加请求头，每行一个"
"For a server that is gone. A banner or half a change may then stay on it.":
  "适用于已不存在的服务器。横幅或未完成的变更可能会留在上面。"
"Forget them": "忘记它们"
"Mappings, backups, schedules and history follow. Your scripts do not.":
  "映射、备份、定时任务和历史会随之更新，你的脚本则不会。"
"New name": "新名称"
"Remove the extra headers": "移除附加请求头"
"Removed {name}.": "已移除 {name}。"
"Removing…": "正在移除…"
"They are stored encrypted, and never shown again.": "它们会加密存储，且不再显示。"
"{old} is now called {new}.": "{old} 现在名为 {new}。"

# ui/shell
"{count:# request awaits|# requests await} your decision": "{count:#} 个请求等待你决定"
"Role: {role}": "角色：{role}"
"Language": "语言"
"Sign out": "退出登录"
"Use the target's own": "沿用目标环境已有的"
"Replace the target's own": "替换目标环境已有的"
"Go without the rules": "不带这些规则"
"Overwrite them": "覆盖它们"
"Keep them": "保留它们"
"By name": "按名称"
"Last changed first": "最近修改的在前"
"{title}: done and verified. {counts}.": "{title}：已完成并验证。{counts}。"
"{title}: done and verified.": "{title}：已完成并验证。"
"{count:# object|# objects} created": "创建了 {count:#} 个对象"
"{count:# object|# objects} changed": "更改了 {count:#} 个对象"
"{count:# object|# objects} removed": "删除了 {count:#} 个对象"
"{count:# banner|# banners} put up": "显示了 {count:#} 个横幅"
"{count:# banner|# banners} scheduled": "排期了 {count:#} 个横幅"
"{count:# banner|# banners} removed": "移除了 {count:#} 个横幅"
"{count:#} to create": "将创建 {count:#} 个"
"{count:#} to change": "将更改 {count:#} 个"
"{count:#} to remove": "将删除 {count:#} 个"
"{name} has {total:# alert or report|# alerts and reports}: {counts}.":
  "{name} 上有 {total:#} 个告警和报告：{counts}。"
"{count:#} failing": "{count:#} 个失败"
"{count:#} stuck": "{count:#} 个卡住"
"{count:#} at risk": "{count:#} 个有风险"
"{count:#} paused": "{count:#} 个已暂停"
"{count:#} working": "{count:#} 个正常"
"Checked {total:# chart|# charts} on {name}: {counts}.": "已检查 {name} 上的 {total:#} 个图表：{counts}。"
"{count:#} broken": "{count:#} 个损坏"
"{count:#} unchecked": "{count:#} 个未能检查"
"{count:#} slow": "{count:#} 个缓慢"
"{count:#} empty": "{count:#} 个为空"
"{count:# dashboard|# dashboards}": "{count:#} 个仪表板"
"{count:# chart|# charts}": "{count:#} 个图表"
"{count:# dataset|# datasets}": "{count:#} 个数据集"
"{count:# filter|# filters}": "{count:#} 个筛选器"
"{count:# alert or report|# alerts and reports}": "{count:#} 个告警或报告"
"{count:# role|# roles}": "{count:#} 个角色"
"{count:# user|# users}": "{count:#} 位用户"
"{count:# row-level security rule|# row-level security rules}": "{count:#} 条行级安全规则"
"Found {things} on {name}.": "在 {name} 上找到 {things}。"
"On {name}, {subject} is used by {things:list}.": "在 {name} 上，{subject} 被 {things:list}使用。"
"This change would break {things:list} on {name}.": "此变更会损坏 {name} 上的 {things:list}。"
"something": "某些对象"
"{number:#}": "{number:#}"
"{number:compact}": "{number:compact}"
"MM/DD/YYYY": "YYYY/MM/DD"
"account on {name}": "{name} 上的账号"
"Change applied": "变更已应用"
"Change started": "变更已开始"
"Backup downloaded": "备份已下载"
"Backup taken": "备份已创建"
"Banners forgotten": "横幅已忽略"
"Branch created": "分支已创建"
"Request confirmed": "请求已确认"
"Conversation archived": "对话已归档"
"Conversation restored": "对话已恢复"
"Database unmapped": "数据库映射已取消"
"Databases mapped": "数据库已映射"
"Request denied": "请求已拒绝"
"Release came due": "发布已到时间"
"Environment removed": "环境已移除"
"Environment renamed": "环境已重命名"
"Environment saved": "环境已保存"
"Request expired": "请求已过期"
"Change failed": "变更失败"
"File attached": "文件已附加"
"File read again": "文件已重新读取"
"Incident acknowledged": "事件已确认"
"Incident snoozed": "事件已暂缓"
"Job cancelled": "任务已取消"
"Message sent": "消息已发送"
"Messages added": "消息已追加"
"Own sign-in removed": "个人登录已移除"
"Own sign-in saved": "个人登录已保存"
"Password set": "密码已设置"
"Request waiting": "请求等待中"
"Role changed": "角色已更改"
"Change rolled back": "变更已回滚"
"Router published": "路由器已发布"
"Runbook added": "运维手册已添加"
"Runbook removed": "运维手册已移除"
"Schedule added": "计划任务已添加"
"Schedule edited": "计划任务已编辑"
"Schedule paused": "计划任务已暂停"
"Schedule removed": "计划任务已移除"
"Schedule resumed": "计划任务已恢复"
"Release scheduled": "发布已排期"
"Service token issued": "服务令牌已签发"
"Settings changed": "设置已更改"
"Sign-in failed": "登录失败"
"Signed in": "已登录"
"Signed out": "已退出登录"
"Plan out of date": "计划已失效"
"Token issued": "令牌已签发"
"Token revoked": "令牌已撤销"
"Tool called": "工具已调用"
"Change undone": "变更已撤销"
"User added": "用户已添加"
"User disabled": "用户已停用"
"User enabled": "用户已启用"
"Request withdrawn": "请求已撤回"
"Superset account": "Superset 账号"
"Banners left up": "未撤下的横幅"
"CA certificate": "CA 证书"
"Catalogs": "目录"
"Deleted": "已删除"
"Extra headers": "附加请求头"
"Former name": "原名称"
"Switched on": "已开启"
"Characters": "字符数"
"Note": "备注"
"System user": "系统用户"
"Plan's checksum": "计划校验和"
"Schedule": "计划任务"
"Mapped to": "映射到"
"Server": "服务器"
"Size, in bytes": "大小（字节）"
"Through": "途径"
"Chat": "聊天"

# ui/sign_in
"Operate Apache Superset by conversation.": "通过对话运维 Apache Superset。"
"Sign in": "登录"

# ui/widgets
"{objection} It waits on the Changes page.": "{objection}该请求在“变更”页面等待处理。"
"Asked by {user}. Request {id} expires at {time}.": "由 {user} 提出。请求 {id} 将于 {time} 过期。"
"Reason (optional)": "原因（可选）"
"Confirm": "确认"
"Deny": "拒绝"
"Cancel the request": "取消请求"
"Today": "今天"
"Yesterday": "昨天"
"Cancel": "取消"
"Native tools": "原生工具"
"The chat model calls tools itself. The event agent's settings do not apply.":
  "聊天模型自行调用工具。事件代理的设置不生效。"
"Dual agent": "双代理"
"Tools, limits and the event agent": "工具、限制与事件代理"
"Tools switched off": "已关闭的工具"
"Model steps in a turn": "每轮模型步骤数"
"Reads at once": "并行读取数"
"Timeout for reads, s": "读取超时（秒）"
"Memory, tokens": "记忆（词元）"
"Event agent's model": "事件代理的模型"
"The chat model": "聊天模型"
"Event agent's system prompt": "事件代理的系统提示词"
"Event agent's extra request body (JSON)": "事件代理的附加请求体（JSON）"
"The extra request body must be a JSON object without the keys {keys}.":
  "附加请求体必须是 JSON 对象，且不含键 {keys}。"
"Newer": "较新"
"Older": "较早"
"Open": "打开"
"Continue": "继续"
"More options": "更多选项"
"Choose or type": "选择或输入"
"it is larger than {megabytes} MB": "它大于 {megabytes} MB"
"its aliases make it over {times} times as large": "其中的别名会使它膨胀到 {times} 倍以上"
"it has more than {values:# value|# values}, or more than {levels:# level|# levels}":
  "它包含超过 {values:#} 个值，或超过 {levels:#} 层嵌套"
"The backup {id} is damaged, or unpacks to more than a backup may hold, in {files}. Use another one, or back up fewer dashboards at a time.": "备份 {id} 已损坏，或解压后超出上限：{files}。请使用其他备份，或每次少备份一些仪表板。"

# mirror
"Nothing has this name.": "没有叫这个名字的对象。"
"not known": "未知"
"dashboard, chart or dataset": "仪表板、图表或数据集"
"changed; an operator can see how": "已更改；操作员可查看详情"
"Its database connections have only the settings that are known to hold no secret. Complete them after an import that creates them.":
  "其中的数据库连接只保留已知不含机密的设置。如果导入时新建了这些连接，请补全其设置。"
"Superset's message may quote a row-level security rule, so only operators can read it.":
  "Superset 的消息可能引用行级安全规则，因此只有操作员可以查看。"
"Superset's message may name a recipient, so only operators can read it.":
  "Superset 的消息可能提到收件人，因此只有操作员可以查看。"
"-- Its SQL may hold a row-level security rule, so only operators can read it.":
  "-- 其 SQL 可能包含行级安全规则，因此只有操作员可以查看。"
"Operators and admins can read more of this plan.":
  "操作员和管理员可以查看此计划的更多内容。"
"A change of access":
  "访问权限变更"
"Operators and admins can read how this change ended.":
  "操作员和管理员可以查看此变更的结果。"
"This answer was written for a role that may read more, so it is not shown.":
  "此回答是为权限更高的角色写的，因此不予显示。"
"{name} is still being read. Try again later.": "对 {name} 的另一次读取尚未结束。请稍后再试。"
"The mirror is off, so no history is kept. An admin can switch it on in Settings.":
  "镜像已关闭，因此不保留历史。管理员可在设置中开启。"
"Restore the {kind} “{name}” on {target} to version {version}, of {time:exact_time}":
  "将 {target} 上的{kind}“{name}”恢复到版本 {version}（{time:exact_time}）"
"“{name}” has no version {version} to restore. Use one of: {known}.":
  "“{name}”没有可恢复的版本 {version}。请使用：{known}。"
"“{name}” was edited between {after:exact_time} and {until:exact_time}. It is restored as it was before.":
  "“{name}”在 {after:exact_time} 至 {until:exact_time} 之间被修改过。将恢复为修改之前的状态。"
"This takes back {count:# later version|# later versions}, by {authors}.":
  "这会撤回之后的 {count:#} 个版本，作者：{authors}。"
"Whether it was embedded is not known, so it comes back without.": "无法得知它是否曾被嵌入，因此恢复后不带嵌入设置。"
"No earlier version of “{name}” is known. A backup or a commit may have one.":
  "没有“{name}”更早的版本。备份或提交中可能有。"
"No version of “{name}” is known from {time:exact_time}. The earliest is from {earliest:exact_time}.":
  "没有“{name}”在 {time:exact_time} 的版本。最早的版本是 {earliest:exact_time}。"
"“{name}” had been deleted by {time:exact_time}. Give a time before {deleted:exact_time}.":
  "到 {time:exact_time} 时“{name}”已被删除。请给出 {deleted:exact_time} 之前的时间。"
"The {kind} “{name}” used what comes back, but has been edited since, so it stays as it is. Its history has the version from before.":
  "{kind}“{name}”曾使用要恢复的对象，但此后被修改过，因此保持不变。其历史中有之前的版本。"
"How “{name}” was then is not known, so it stays as it is.": "无法得知“{name}”当时的状态，因此保持不变。"
"Owners, roles and tags are as of {time:exact_time}.": "所有者、角色和标签截至 {time:exact_time}。"
"{count:# asset|# assets} on {name} could not be read, and {count:is|are} not covered: {names}. {cause}":
  "{name} 上有 {count:#} 个对象无法读取，未包含在内：{names}。{cause}"
"{summary} {count:# object|# objects} could not be read, and {count:was|were} not compared.":
  "{summary}有 {count:#} 个对象无法读取，未作比较。"
"Migrate {count:# dashboard|# dashboards} from {source} to {target}":
  "将 {count:#} 个仪表板从 {source} 迁移到 {target}"
"Overwrite the edits to {count:# dashboard|# dashboards} on {target} from {source}":
  "用 {source} 覆盖 {target} 上 {count:#} 个仪表板的编辑"
"{summary} {count:# object has|# objects have} changed on {name} since they were equal.":
  "{summary}自两者一致以来，{name} 上有 {count:#} 个对象发生了变化。"
"“{name}”, edited on {environment} by: {authors}": "“{name}”在 {environment} 上被修改，作者：{authors}"
"“{name}”, deleted on {environment} by: {authors}": "“{name}”在 {environment} 上被删除，操作者：{authors}"
"{count:#} more": "另有 {count:#} 项"
"The mirror is off, so drift is not followed.": "镜像已关闭，因此不跟踪差异。"
"{name} is shown as it was on {time}.": "{name} 显示的是 {time} 时的状态。"
"The mirror is Dashwarden's copy of each environment, with every version seen. It gives the history of edits, and quick search, lineage and drift.":
  "镜像是 Dashwarden 为每个环境保存的副本，包含见过的所有版本。它提供编辑历史，以及快速的搜索、血缘和差异比较。"
"Keep a mirror": "保留镜像"
"Read every, in seconds": "读取间隔（秒）"
"Keep old versions for, in days": "旧版本保留天数"
"With no days, all are kept. Switching it off deletes nothing.": "不填天数则全部保留。关闭镜像不会删除任何内容。"
"Backups and checks that run by themselves. On a protected environment, the history of edits announces those made directly in Superset.":
  "自动运行的备份和检查。在受保护的环境上，编辑历史会通报直接在 Superset 中所做的修改。"
"Read {done:#} of {total:# asset|# assets}": "已读取 {total:#} 个对象中的 {done:#} 个"
"The last reading failed: {cause}": "上次读取失败：{cause}"
"{count:# asset|# assets}, as of {time}.": "{count:#} 个对象，截至 {time}。"
"Its assets have not been read yet.": "尚未读取其对象。"
"Not before": "不早于"
"Approved by": "批准人"
"By": "作者"
"Only edits made in Superset": "仅限在 Superset 中所做的修改"
"Edits since they were last equal": "自上次一致以来的修改"
"Fields": "字段"
"Found in": "出现位置"
"Read everything again": "全部重新读取"
"Found": "找到"
"Owner": "所有者"
"Its charts and datasets": "其图表和数据集"
"Order": "排序"
"draft": "草稿"
"first seen": "首次发现"
"published": "已发布"
"Search assets": "搜索对象"
"{summary} The first {count:is|# are} shown.": "{summary}显示前 {count:#} 个。"
"Show the history of edits": "查看编辑历史"
"Found {count:# edit|# edits} on {name}, {direct:#} of them made directly in Superset.":
  "在 {name} 上找到 {count:# 次编辑}，其中 {direct:#} 次是直接在 Superset 中进行的。"
"Edits made in Superset are known from {time:time} on. Several between two readings appear as one, under whoever saved last. An author is named only where Superset's records show who it was.":
  "在 Superset 中所做的修改自 {time:time} 起可查。两次读取之间的多次修改显示为一次，记在最后保存者名下。只有 Superset 的记录能表明是谁时才会给出作者。"
"{summary} None is under the name “{user}”. Leave that out to see the others.":
  "{summary}没有记在“{user}”名下的修改。去掉该条件可查看其他修改。"
"{summary} The latest is to “{name}”, as of {time:time}. Its author: {author}.":
  "{summary}最近一次修改的是“{name}”，截至 {time:time}。作者：{author}。"
"“{time}” is in the future. Give a time in the past.": "“{time}”是将来的时间。请给出过去的时间。"
"The row-level security rules of {dataset} were different then. They stay as they are now.":
  "{dataset} 当时的行级安全规则与现在不同。规则保持现状。"
"No earlier version of “{name}” itself is known. To put its charts and datasets back, give a time, or name one of them.":
  "“{name}”本身没有更早的版本。要恢复其图表和数据集，请给出时间，或指明其中一个。"
"“{name}” names several: {kinds}. Say which kind.": "“{name}”对应多个对象：{kinds}。请指明类型。"
"{title}, overwriting {count:# edit|# edits} on {target}": "{title}，并覆盖 {target} 上的 {count:#} 处编辑"
"Restore a version": "恢复版本"
"Give either a version or a time, not both.": "请给出版本或时间，不要同时给出。"
"Bring back “{name}”": "找回“{name}”"
"Put “{name}” back as it was": "将“{name}”改回原样"
"Mirror": "镜像"
"Or add to --args: {choice}": "或在 --args 中加入：{choice}"
"second": "秒"
"minute": "分钟"
"hour": "小时"
"day": "天"
"week": "周"
"month": "月"
"quarter": "季度"
"year": "年"
"Delete {names} on {target}": "删除 {target} 上的 {names}"
"An undo brings them back under new ids, without people's favourites.": "撤销会以新的 id 恢复它们，但不含用户的收藏。"
"The links to them in these will lead nowhere: {names}.": "以下对象中指向它们的链接将失效：{names}。"
"These have no dataset, so an undo cannot bring them back: {names}.": "以下图表没有数据集，撤销无法恢复它们：{names}。"
"text": "文本"
"text that is not empty": "非空文本"
"text of 1 to 250 characters": "1 到 250 个字符的文本"
"letters, digits and dashes, not digits alone": "字母、数字和连字符，且不能全是数字"
"true or false": "true 或 false"
"a whole number": "整数"
"a whole number of seconds": "整数秒"
"a whole number, not below 0": "不小于 0 的整数"
"a list of names": "名称列表"
"a list": "列表"
"a JSON object": "JSON 对象"
"VERTICAL or HORIZONTAL": "VERTICAL 或 HORIZONTAL"
"A {kind} has no field {path}.": "{kind}没有字段 {path}。"
"{path} must be {expected}, and {value} is not.": "{path} 必须是{expected}，而 {value} 不是。"
"{lack} These can be set: {paths}.": "{lack}可以设置：{paths}。"
"“{chart}” has had no setting {name}. Superset ignores one that it does not know.":
  "“{chart}”此前没有设置项 {name}。Superset 会忽略它不认识的设置。"
"{path} cannot be cleared. Give it a value.": "{path} 不能清空。请给出一个值。"
"{path} has no fields of its own. Set it whole.": "{path} 没有子字段。请整体设置。"
"Update {names} on {target}": "更新 {target} 上的 {names}"
"Its SQL is not run before it is confirmed.": "确认之前不会运行它的 SQL。"
"{dataset} keeps its present columns, so refresh it afterwards. {cause}":
  "{dataset} 保留现有的列，请随后刷新它。{cause}"
"{name} is damaged, or is not a ZIP file ({cause}). Export it from Superset again.":
  "{name} 已损坏或不是 ZIP 文件（{cause}）。请从 Superset 重新导出。"
"{name} has more than {files:# file|# files} or {size} MB. Import it in parts.":
  "{name} 超过 {files:#} 个文件或 {size} MB。请分批导入。"
"{source} has no dashboards to export.": "{source} 上没有可导出的仪表板。"
"Superset could not import its own export, so none was saved. Check the dashboards for a chart that has lost its dataset. {cause}":
  "Superset 无法导入它自己的导出文件，因此没有保存。请检查仪表板上是否有丢失数据集的图表。{cause}"
"Import {names} from {file} to {target}": "把 {file} 中的 {names} 导入 {target}"
"The export's database {database} is not known on {target}. {count:# dataset uses|# datasets use} it, such as {example}. Choose a connection for it: {present}. Dashwarden never creates one.":
  "导出文件中的数据库 {database} 在 {target} 上未知。有 {count:#} 个数据集使用它，例如 {example}。请为它选择连接：{present}。Dashwarden 从不创建连接。"
"{name} has no YAML files under dashboards/, charts/ or datasets/. Give an export of Superset 1.0 or later.":
  "{name} 的 dashboards/、charts/ 或 datasets/ 下没有 YAML 文件。请提供 Superset 1.0 或更新版本的导出文件。"
"The export uses no database {names}. It has: {known}.": "导出文件没有使用数据库 {names}。它包含：{known}。"
"it needs the {kind} {uuid}, which has no file and is not on {target}":
  "它需要{kind} {uuid}，但既没有对应文件，{target} 上也没有"
"{other} has the same UUID, and other content": "{other} 的 UUID 相同，但内容不同"
"it is a template that preset-cli has to fill in, and none is evaluated here":
  "它是需要 preset-cli 填充的模板，而这里不会执行任何模板"
"“{chart}” goes without the layers that its file names only by their ids.":
  "“{chart}”将不含其文件中仅以 id 指明的图层。"
"column": "列"
"“{name}” is not one object. Name just one.": "“{name}”不是单个对象。请只指定一个。"
"The dashboard's default filters: {names}.": "仪表板的默认筛选器：{names}。"
"The row limit of {count:#} was reached, so there may be more.": "已达到 {count:#} 行的行数限制，因此可能还有更多。"
"A series limit keeps only the first {count:#} series of {metrics}.":
  "系列限制只保留 {metrics} 的前 {count:#} 个系列。"
"The chart applies these, and the numbers here are without them: {transforms}.":
  "图表应用了以下变换，而这里的数字未经这些变换：{transforms}。"
"running total": "累计值"
"rolling window": "滚动窗口"
"resampling": "重采样"
"contribution": "占比"
"sum": "求和"
"mean": "平均值"
"standard deviation": "标准差"
"time shift by {shifts} (shown as {comparison})": "时间偏移 {shifts}（显示为 {comparison}）"
"{metrics} is cumulative: each value is a running total that includes all before it.":
  "{metrics} 是累计值：每个值都包含之前的所有值。"
"{metrics} is a rolling {function} over {window:# period|# periods}.":
  "{metrics} 是 {window:#} 个周期的滚动{function}。"
"{metrics} is resampled to {rule} by the method {method}, so rows may be merged or filled in.":
  "{metrics} 已用 {method} 方法重采样为 {rule}，因此行可能被合并或补齐。"
"{names} is a contribution: a share of its row's total.": "{names} 是占比：占所在行合计的份额。"
"{names} is a contribution: a share of its column's total.": "{names} 是占比：占所在列合计的份额。"
"The bins are cumulative: each includes all before it.": "各区间是累计的：每个区间都包含之前的所有区间。"
"The bins are normalized: they hold shares, and not counts.": "各区间已归一化：其中是占比而不是计数。"
"Neither the chart nor its dataset has a time column. Use a filter instead.":
  "图表及其数据集都没有时间列。请改用筛选条件。"
"time comparison": "时间对比"
"forecast": "预测"
"paging": "分页"
"totals": "合计"
"matrix": "矩阵"
"The query of a chart of type {type} is not known in full. These are its metrics by its columns.":
  "{type} 类型图表的查询并不完全已知。这里是按其列分组的指标。"
"These settings are left out: {settings}.": "未考虑以下设置：{settings}。"
"The default of “{name}” is set in the browser.": "“{name}”的默认值是在浏览器中设定的。"
"no data": "无数据"
"The numbers could not be measured. {cause}": "无法测量数字。{cause}"
"The saved query of “{name}” would give old numbers and cannot be rebuilt, so it is removed. API clients get no data from the chart until it is saved in Superset.":
  "“{name}”的已保存查询会给出旧数字且无法重建，因此将被移除。在 Superset 中重新保存该图表之前，API 客户端无法获取其数据。"
"These come back with their retired type, which {target} cannot draw: {charts}.":
  "这些图表将以已停用的类型恢复，{target} 无法绘制：{charts}。"
"These send the data of “{name}” from its saved query, and may fail until then: {names}.":
  "以下对象通过已保存查询发送“{name}”的数据，在此之前可能失败：{names}。"
"{names:This uses|These use} what it loses, and would break: {names}.": "以下对象用到了将被移除的内容，会因此出错：{names}。"
"{count:# more number is|# more numbers are} not computed.": "另有 {count:#} 个数值未计算。"
"A model wrote this, so it is not tried and no numbers are computed for it.":
  "这是模型编写的，因此未试运行，也未计算数字。"
"{old} → {new}": "{old} → {new}"
"The {seconds:# second|# seconds} for numbers ran out.": "用于计算数字的 {seconds:#} 秒已用完。"
"fails": "出错"
"The {kind} “{name}” is needed by: {users}. Delete or change those first.":
  "{kind}“{name}”仍被以下对象需要：{users}。请先删除或修改它们。"
"The row-level security rules of these datasets were not read, so they could show rows that their source hides: {datasets}. Only an admin's account in Superset can read rules. Use one there, and commit or back up again if this is from a file. If you choose “Go without the rules”, the datasets arrive with none.":
  "未能读取这些数据集的行级安全规则，因此它们可能显示源环境隐藏的行：{datasets}。只有 Superset 的管理员账号才能读取规则。请在那里使用管理员账号；如果内容来自文件，请重新提交或备份。如果选择“不带这些规则”，数据集将不带任何规则。"
"It is not known whether these datasets had row-level security rules, so they arrive with none: {datasets}. Superset's exports and our files of format 1 hold no rules, and only an admin's account can read them.":
  "不知道这些数据集是否有行级安全规则，因此它们将不带规则：{datasets}。Superset 的导出文件和我们格式 1 的文件不含规则，且只有管理员账号能读取规则。"
"Of the dataset {dataset}, only what is needed comes along: {names}.":
  "数据集 {dataset} 只带上所需的部分：{names}。"
"The dataset {dataset} stays as it is on {target}, although these differ at the source: {names}. To bring them too, name it among the datasets.":
  "{target} 上的数据集 {dataset} 保持不变，尽管以下内容在源环境中不同：{names}。如需一并迁移，请把它列入数据集。"
"{summary} {other:# chart has|# charts have} different numbers, {same:# has|# have} the same, and {unknown:#} could not be compared.":
  "{summary}{other:#} 个图表的数值不同，{same:#} 个相同，{unknown:#} 个无法比较。"
"The definitions are the same.": "定义相同。"
"{here:# row|# rows} on {source}, {there:#} on {target}":
  "{source} 上 {here:#} 行，{target} 上 {there:#} 行"
"{column}: {here} on {source}, {there} on {target}": "{column}：{source} 上 {here}，{target} 上 {there}"
"Only one has these columns: {names}": "只有一方有这些列：{names}"
"{count:# row differs|# rows differ}": "{count:#} 行不同"
"On {name}: {cause}": "在 {name} 上：{cause}"
"sum of {name}": "{name} 的合计"
"part of {names}": "{names} 的一部分"
"Everything is left out. Keep at least one object.": "所有对象都被排除了。请至少保留一个。"
"Left out: {names}.": "已排除：{names}。"
"These come although they were left out, as the rest needs them: {names}.":
  "以下对象虽被排除，但其余部分需要它们，因此仍会迁移：{names}。"
"These new charts will be on no dashboard: {names}.": "这些新图表不会出现在任何仪表板上：{names}。"
"The table {name} is gone.": "表 {name} 已不存在。"
"The metric {name} is gone from {dataset}.": "{dataset} 中已没有指标 {name}。"
"The column {name} is gone.": "列 {name} 已不存在。"
"The column {name} is gone from {table}.": "{table} 中已没有列 {name}。"
"{gone} The database now has {names}.": "{gone}数据库中现在有 {names}。"
"{gone} It has {names}.": "{gone}它有 {names}。"
"{gone} The table now has {names}.": "{gone}表中现在有 {names}。"
"Replace {old} with {new}": "把 {old} 替换为 {new}"
"Replace {old}…": "替换 {old}…"
"The table {table} is gone from {database}. If it was renamed, replace the references to it.":
  "{database} 中已没有表 {table}。如果它被重命名了，请替换对它的引用。"
"In {dataset}, these calculated columns hide the table's own: {names}.":
  "在 {dataset} 中，这些计算列遮蔽了表自己的列：{names}。"
"The column types of {dataset} are not checked, as Superset tells them only to an account that its login form accepts and that has “can external metadata on Datasource”.":
  "未检查 {dataset} 的列类型，因为 Superset 只会告知能通过其登录表单且拥有“can external metadata on Datasource”权限的账号。"
"If {gone} of {dataset} was only renamed to {added}, replace the references instead. That keeps its description and fixes what uses it.":
  "如果 {dataset} 的 {gone} 只是改名为 {added}，请改用替换引用。这样会保留描述，并修复用到它的对象。"
"{database} has no table {name}.": "{database} 中没有表 {name}。"
"The table {table} has no column {name}.": "表 {table} 没有列 {name}。"
"No dataset on {place} has or reads “{name}”.": "{place} 上没有数据集包含或读取“{name}”。"
"The table {name} was not found in its database.": "在数据库中找不到表 {name}。"
"The SQL of {dataset} has no {name}.": "{dataset} 的 SQL 中没有 {name}。"
"“{name}” is a virtual dataset, not a table. To rename it, update its name.":
  "“{name}”是虚拟数据集，不是表。如需重命名，请更新它的名称。"
"{name} could mean more than one on {environment}: {places}. Give the table with its schema, and if need be the database.":
  "{name} 在 {environment} 上可能指多个对象：{places}。请给出带模式的表名，必要时再给出数据库。"
"Refresh {names} on {target}": "刷新 {target} 上的 {names}"
"{dataset} cannot be refreshed. {cause}": "无法刷新 {dataset}。{cause}"
"{name} cannot be written into SQL: Superset would read it as Jinja.":
  "无法将 {name} 写入 SQL：Superset 会把它当作 Jinja。"
"These rewritten rules were tried, and work: {names}.":
  "这些改写后的规则已试运行，可以正常工作：{names}。"
"The rewritten rule “{rule}” could not be tried on {dataset}: {cause}":
  "无法在 {dataset} 上试运行改写后的规则“{rule}”：{cause}"
"The rewritten rule “{rule}” fails on {dataset}: {cause} Correct the rule, or go ahead if what it needs is yet to come.":
  "改写后的规则“{rule}”在 {dataset} 上运行失败：{cause} 请修正规则；如果它所需的内容尚未就绪，也可以继续。"
"In the rewritten rule “{rule}”, the database does not take {name} for a name of {dataset}. Put it into the rule yourself, in quotes, and repair again.":
  "在改写后的规则“{rule}”中，数据库不把 {name} 当作 {dataset} 中的名称。请自行加上引号写入规则，然后重新修复。"
"The rewritten rule “{rule}” would let other rows of {dataset} through than it does now. If that is meant, edit the rule first.":
  "改写后的规则“{rule}”在 {dataset} 中放行的行将与现在不同。如果这是有意的，请先编辑该规则。"
"Its Jinja has {name}, and Jinja is not rewritten.": "它的 Jinja 中有 {name}，而 Jinja 不会被改写。"
"It has a calculated column {name}, which hides the table's.": "它有计算列 {name}，遮蔽了表中的同名列。"
"Its SQL computes a column without an alias, whose name may change too.":
  "它的 SQL 计算了一个没有别名的列，该列的名称也可能改变。"
"Its SQL has {name} as the name of a result.": "它的 SQL 把 {name} 用作结果的名称。"
"Its SQL cannot be analysed: {cause}.": "无法分析它的 SQL：{cause}。"
"metric": "指标"
"Replace the {kind} {old} with {new} on {target}": "在 {target} 上把{kind} {old} 替换为 {new}"
"{objection} Correct the new name, or go ahead if it is yet to be renamed there.":
  "{objection}请更正新名称；如果那边尚未改名，也可以继续。"
"The old and the new name are both {name}.": "新旧名称都是 {name}。"
"{objection} Until it has, what is rewritten fails.": "{objection}在此之前，改写后的内容会出错。"
"The new name could not be checked. {cause}": "无法检查新名称。{cause}"
"Not covered, because the account may not list them: {kinds}.":
  "由于该账号无权列出，以下内容未涵盖：{kinds}。"
"Not rewritten, because the account may not list them: {kinds}.": "账号无权列出以下内容，因此未改写：{kinds}。"
"Check these by hand: {names}.": "以下对象需要人工查看：{names}。"
"Its {setting} has {name}.": "它的 {setting} 中有 {name}。"
"The filter “{filter}” goes by the column's name, and so no longer reaches these charts: {charts}.":
  "筛选器“{filter}”按列名生效，因此不再作用于这些图表：{charts}。"
"It also filters datasets that keep the old name. Split it in two.": "它还筛选仍使用旧名称的数据集。请把它拆成两条。"
"In a subquery, {name} may be another table's.": "子查询中的 {name} 可能属于另一张表。"
"It has a NATURAL JOIN, which goes by the names of columns.": "它含有按列名连接的 NATURAL JOIN。"
"It joins on {name}, or uses it unusually.": "它按 {name} 连接，或以少见的方式使用它。"
"Go on although the new name is not there yet": "即使新名称尚不存在也继续"
"To fix by hand": "需手动修复"
"Cache time, s": "缓存时间（秒）"
"Cause": "原因"
"Causes": "原因"
"Certification": "认证说明"
"Certified by": "认证人"
"Before and after": "前后对比"
"Changed by": "修改人"
"Chart": "图表"
"Count": "数量"
"Default": "默认值"
"Difference": "差异"
"Leave out": "排除"
"Expression": "表达式"
"Grouped by": "分组"
"Metrics": "指标"
"Names": "名称"
"It needs": "它需要"
"Same": "相同"
"Seconds": "秒"
"Values to set": "要设置的值"
"Tabs": "标签页"
"Tags": "标签"
"Theme": "主题"
"Time column": "时间列"
"Time grain": "时间粒度"
"Time range": "时间范围"
"Total of": "合计项"
"It is used by": "被以下对象使用"
"Label": "显示名"
"Describe an asset": "描述对象"
"Superset generates no SQL for it: {cause}": "Superset 无法为它生成 SQL：{cause}"
"“{chart}” on {name} returned {count:# row|# rows}.": "{name} 上的“{chart}”返回了 {count:#} 行。"
"Show a chart's numbers": "显示图表的数字"
"{summary} There are more. Filter them, or raise the limit.": "{summary}还有更多。请筛选或提高上限。"
"{summary} They are approximate. {why}": "{summary}这些数字是近似的。{why}"
"“{chart}” gives no numbers: {cause}": "“{chart}”给不出数字：{cause}"
"{summary} The most common cause, in {count:# chart|# charts}: {cause}":
  "{summary}最常见的原因（{count:#} 个图表）：{cause}"
"Delete charts…": "删除图表…"
"Delete datasets…": "删除数据集…"
"Delete dashboards…": "删除仪表板…"
"Import an export": "导入导出文件"
"Exported {dashboards:# dashboard|# dashboards}, {charts:# chart|# charts} and {datasets:# dataset|# datasets} from {name}.":
  "已从 {name} 导出 {dashboards:#} 个仪表板、{charts:#} 个图表和 {datasets:#} 个数据集。"
"Export dashboards": "导出仪表板"
"Repair a rename": "修复重命名"
"Refresh datasets": "刷新数据集"
"Edit assets": "编辑对象"
"Delete assets": "删除对象"
"{title}: nothing can be changed safely. Fix these by hand.": "{title}：没有可以安全修改的内容。请手动修复以下对象。"
"The whole definition": "完整定义"
"The chart shows {shown:#} of {total:# row|# rows}.": "图中绘制了 {total:#} 行中的 {shown:#} 行。"
"The file is no longer kept. Export it again.": "该文件已不再保留。请重新导出。"
"Choose what to include": "选择要包含的内容"
"Plan again with your choice first.": "请先按你的选择重新生成计划。"
"all dashboards": "所有仪表板"
"cumulative sum": "累计求和"
"rolling {function} over {count:# period|# periods}": "{count:#} 个周期的滚动{function}"
"shares of the total": "占总数的比例"
"Whatever they use stays.": "它们所使用的内容都会保留。"
"{reason} It has no file, and goes by the start of its UUID.": "{reason}它没有对应的文件，因此以其 UUID 的开头命名。"
"Left out, because nothing uses them and another dataset has their table: {files}.":
  "以下文件无人使用，且其表已属于另一个数据集，因此被排除：{files}。"
"Superset holds one dataset for each table, and charts use several on the same: {files}. Map their databases to different connections, or import fewer dashboards.":
  "Superset 每张表只保存一个数据集，而图表使用了同一张表上的多个：{files}。请把它们的数据库映射到不同的连接，或少导入一些仪表板。"
"Time range: {range}.": "时间范围：{range}。"
"“{text}” is not a time range. Give one such as 2026, 2026-03, Last month, or 2026-01-01 : 2026-04-01.":
  "“{text}”不是时间范围。请给出如 2026、2026-03、Last month 或 2026-01-01 : 2026-04-01 的范围。"
"{summary} {count:# object is|# objects are} left to fix by hand.":
  "{summary}还有 {count:#} 个对象需要手动修复。"
"Check the affected dashboards": "检查受影响的仪表板"
"Its dataset would have no {names}.": "它的数据集将没有 {names}。"
"{names:This works|These work} now, and would fail: {names}.": "以下对象目前正常，更改后将出错：{names}。"
"The column is that of {tables}. Its description and label stay.": "这是 {tables} 的列。它的描述和显示名保持不变。"
"After the query": "查询之后"
"The {kind} “{name}” on {environment}. It is used by: {users}.":
  "{environment} 上的{kind}“{name}”。使用它的：{users}。"
"Nobody on {name} is called {user}. Name the owner instead.": "{name} 上没有叫 {user} 的用户。请直接指明所有者。"
"Dashboards affected: {titles}.": "受影响的仪表板：{titles}。"
"Regular or Base": "Regular 或 Base"
"PNG, PDF, CSV or TEXT": "PNG、PDF、CSV 或 TEXT"
"permission": "权限"
"Dashwarden never handles passwords. Set it in Superset.": "Dashwarden 从不处理密码。请在 Superset 中设置。"
"These are not e-mail addresses: {names}.": "这些不是电子邮件地址：{names}。"
"It would go to nobody. Pause it or delete it instead.": "那样就没有收件人了。请改为暂停或删除。"
"Users are not deleted, because Superset's records name them. Hand over what they own, and deactivate them.":
  "用户不能删除，因为 Superset 的记录引用了他们。请移交其名下内容并停用账号。"
"An undo brings them back without the log of their runs.": "撤销可以恢复它们，但不含运行日志。"
"The role {name} is Superset's own, and stays as it is.": "角色 {name} 是 Superset 内置的，保持不变。"
"Only one can be called “{name}”. Choose another name.": "只能有一个叫“{name}”。请换一个名称。"
"Change a role's name and its users in two steps.": "请分两步修改角色的名称和用户。"
"alerts and reports on {name}": "{name} 上的告警和报告"
"{summary} “{name}”: {cause}": "{summary}“{name}”：{cause}"
"{heir} becomes the only owner of all that is listed.": "{heir} 将成为所列全部内容的唯一所有者。"
"The account {user} is deactivated. Activate it first.": "账号 {user} 已停用。请先启用。"
"Both are {user}. Name two people.": "两者都是 {user}。请指定两个不同的人。"
"Alerts and reports are not covered, because the account may not list them.":
  "未涵盖告警和报告，因为该账号无权列出它们。"
"Whatever else {user} owns stays with that account.": "{user} 名下的其他内容仍留在该账号下。"
"{user} can still sign in. To end that, deactivate the account.": "{user} 仍可登录。如需禁止，请停用该账号。"
"“{name}” is taken from {owners}, although these dashboards use it too: {dashboards}.":
  "“{name}”将不再归 {owners} 所有，而这些仪表板也在使用它：{dashboards}。"
"role": "角色"
"It sends “{name}”.": "它发送“{name}”。"
"Its own SQL reads it.": "它自己的 SQL 读取了该对象。"
"A dashboard counts as stale by its views, up to {time:time}.": "按截至 {time:time} 的浏览量判断仪表板是否过时。"
"Views are known only from {date:date}. So stale means not opened since then, and not edited in all the days asked for.":
  "浏览记录仅从 {date:date} 起可知。因此闲置是指此后无人打开，且在所问天数内未被编辑。"
"Nobody has opened it since {date:date}.": "自 {date:date} 起无人打开。"
"Views are not known, so a dashboard counts as stale by its last edit. {cause}":
  "浏览量未知，因此按最后一次编辑判断仪表板是否过时。{cause}"
"{summary} Roles and row-level security rules have {count:# difference|# differences}.":
  "{summary}角色和行级安全规则有 {count:#} 处差异。"
"{first} {rest}": "{first}{rest}"
"Not compared: {cause}": "未比较：{cause}"
"`superset init`, which every upgrade runs, resets the role {name} and so takes this back. A role of your own keeps it.":
  "每次升级都会运行的 `superset init` 会重置角色 {name}，从而撤销此更改。使用自建角色则可保留。"
"the sign-in, and all access with it": "登录及全部访问权限"
"on those dashboards alone, the data of: {names}": "仅在这些仪表板上查看其数据：{names}"
"permissions: {names}": "权限：{names}"
"Who gains or loses access is not known. {cause}": "无法得知谁会获得或失去访问权限。{cause}"
"all rows of {names}": "{names} 的所有行"
"nobody": "没有人"
"in {names}, only rows where {sql}": "在 {names} 中，仅限满足 {sql} 的行"
"in {names}, all rows where {sql}": "在 {names} 中，所有满足 {sql} 的行"
"in {names}, all rows but those where {sql}": "在 {names} 中，除满足 {sql} 之外的所有行"
"Give {who} access to {names} on {target}": "授予 {who} 访问 {target} 上 {names} 的权限"
"Only owners and admins can open a draft. These must be published, which also opens them to all others who have access: {names}.":
  "只有所有者和管理员能打开草稿。必须发布以下仪表板，其他有权限的人也将随之可见：{names}。"
"“{name}” has no chart with a dataset, so no grant opens it. Add a chart first.":
  "“{name}”没有带数据集的图表，任何授权都无法打开它。请先添加图表。"
"The clause is tried once you confirm, before anything changes.": "确认后会先试运行该条件，然后才做更改。"
"A row-level security rule still limits {who} in {dataset} to: {sql}":
  "行级安全规则仍将 {who} 在 {dataset} 中限制为：{sql}"
"These still cannot use it, as they lack Superset's basic permissions, which the role Gamma has: {names}.":
  "这些人仍无法使用，因为缺少 Gamma 角色所含的 Superset 基本权限：{names}。"
"They get every row of: {names}.": "他们将获得以下数据集的所有行：{names}。"
"Dashboard roles count only while DASHBOARD_RBAC is on. This Superset does not tell, so it is taken to be on.":
  "仪表板角色仅在 DASHBOARD_RBAC 开启时生效。此 Superset 未告知，故按已开启处理。"
"Row-level security rules are not covered, because the account may not list them.":
  "未涵盖行级安全规则，因为该账号无权列出它们。"
"{summary} The charts on these datasets show them an error: {names}.":
  "{summary}基于这些数据集的图表会向其显示错误：{names}。"
"{summary} They get only some of its rows.": "{summary}只能看到部分行。"
"Give access to {user}": "授权给 {user}"
"DASHBOARD_RBAC is off, so dashboards' roles have no effect.": "DASHBOARD_RBAC 已关闭，仪表板的角色不起作用。"
"Activate the account": "启用账号"
"Take access to {names} from {who} on {target}": "收回 {who} 对 {target} 上 {names} 的访问权限"
"“{name}” gets the role Admin instead. With no role at all, it would open to everybody who may read its datasets.":
  "“{name}”将改用 Admin 角色。若没有任何角色，它会对所有能读取其数据集的人开放。"
"{who} can still open “{title}”: {why}.": "{who} 仍可打开“{title}”：{why}。"
"{who} can still query the data of “{title}”: {names}.": "{who} 仍可查询“{title}”的数据：{names}。"
"role {name}": "角色 {name}"
"Dashwarden works on {target} as {user}, so it will not deactivate or demote that account. Connect another one first.":
  "Dashwarden 在 {target} 上以 {user} 身份工作，因此不会停用或降级该账号。请先连接另一个账号。"
"{target} would have no active admin without {names}. Appoint another first.":
  "没有 {names}，{target} 将没有可用的管理员。请先指定另一位。"
"Superset lets nobody be without a role. Give {user} another one first.":
  "Superset 不允许用户没有角色。请先给 {user} 另一个角色。"
"one of {names}": "{names} 之一"
"“{name}” has no owner, so it cannot run.": "“{name}”没有所有者，无法运行。"
"“{name}” will run as {who}.": "“{name}”将以 {who} 的身份运行。"
"“{name}” will run as {who}, and so send the data that they may see. Until now: {former}.":
  "“{name}”将以 {who} 的身份运行，发送其有权查看的数据。此前为：{former}。"
"These alerts and reports send what this changes: {names}.": "这些告警和报告会发送被更改的内容：{names}。"
"{cause} Nothing was changed.": "{cause}未做任何更改。"
"The clause does not work on {dataset}: {cause}": "该条件在 {dataset} 上无效：{cause}"
"The {kind} “{name}” on {environment}.": "{environment} 上的{kind}“{name}”。"
"Alerts and reports are off. Switch on the feature flag ALERT_REPORTS in Superset's configuration.":
  "告警和报告未开启。请在 Superset 配置中开启功能标志 ALERT_REPORTS。"
"This Superset has no API for row-level security rules.": "此 Superset 没有行级安全规则的 API。"
"{count:#} unchanged": "{count:#} 项不变"
"Its last run failed: {cause}": "上次运行失败：{cause}"
"The chart “{name}” is broken: {cause}": "图表“{name}”已损坏：{cause}"
"The account is not an admin, so it may see only some of them.": "该账号不是管理员，可能只能看到其中一部分。"
"Its last run went well.": "上次运行正常。"
"It is running now.": "它正在运行。"
"It has not run yet.": "尚未运行过。"
"Pause “{name}”": "暂停“{name}”"
"Its last run failed, and Superset no longer has the message.": "上次运行失败，Superset 已不再保留错误信息。"
"Give “{name}” an owner…": "为“{name}”指定所有者…"
"Hand over what {user} owns…": "移交 {user} 名下的内容…"
"Its owner {user} is deactivated, and cannot run it.": "其所有者 {user} 已停用，无法运行它。"
"It has been running since {time:time}.": "自 {time:time} 起一直在运行。"
"Pause “{name}”, which resets it": "暂停“{name}”以重置"
"It is overdue since {time:time}. Check that Superset's Celery beat and workers run.":
  "自 {time:time} 起已逾期。请检查 Superset 的 Celery beat 和 worker 是否在运行。"
"Whether it is overdue is not known. {cause}": "无法得知是否逾期。{cause}"
"Find out why “{name}” is broken": "查看“{name}”损坏的原因"
"It is switched off.": "已关闭。"
"It has no owner, so it cannot run.": "没有所有者，无法运行。"
"The event log of {name} is off. Set EVENT_LOGGER = DBEventLogger() in Superset's configuration.":
  "{name} 的事件日志已关闭。请在 Superset 配置中设置 EVENT_LOGGER = DBEventLogger()。"
"The event log of {name} has not been read yet.": "尚未读取 {name} 的事件日志。"
"{name} does not serve its event log. Set SUPERSET_LOG_VIEW and FAB_ADD_SECURITY_VIEWS to True in Superset's configuration.":
  "{name} 不提供事件日志。请在 Superset 配置中将 SUPERSET_LOG_VIEW 和 FAB_ADD_SECURITY_VIEWS 设为 True。"
"“{name}” ({views:# view|# views} by {viewers:# person|# people})":
  "“{name}”（{viewers:#} 人浏览 {views:#} 次）"
"{summary} Superset's event log goes back no further.": "{summary} Superset 的事件日志没有更早的记录。"
"Usage on {name} is not known. {cause}": "{name} 的使用情况未知。{cause}"
"Load times are known from {time:time}.": "加载时间自 {time:time} 起统计。"
"The slowest {shown:#} of {total:# chart|# charts} are shown.": "显示 {total:#} 个图表中最慢的 {shown:#} 个。"
"Unpublish dashboards…": "取消发布仪表板…"
"Roles and row-level security rules": "角色和行级安全规则"
"Active": "启用"
"Average, s": "平均（秒）"
"From the cache": "来自缓存"
"Clause": "条件"
"Width": "宽度"
"Day": "日期"
"Days": "天数"
"Deactivate the present owner": "停用现任所有者"
"E-mail": "电子邮件"
"Subject": "主题"
"Ignore the cache": "忽略缓存"
"Full name": "全名"
"Grace period, s": "静默期（秒）"
"Group": "组"
"Groups": "用户组"
"Last sign-in": "上次登录"
"Last run": "上次运行"
"Last opened": "上次打开"
"Loads": "加载次数"
"Log retention, days": "日志保留天数"
"Longest, s": "最长（秒）"
"Leave datasets unfiltered where the filter fails": "过滤条件无效的数据集不做过滤"
"Owns": "名下内容"
"Permissions": "权限"
"Publish the drafts": "发布草稿"
"Recipients": "收件人"
"Format": "格式"
"Alerts and reports": "告警和报告"
"Only rows where": "仅限满足条件的行"
"Row filters": "行过滤条件"
"Row-level security rules": "行级安全规则"
"Runs as": "运行身份"
"Condition": "触发条件"
"Kind of condition": "条件类型"
"People": "人数"
"Views": "浏览量"
"Who": "谁"
"Time limit, s": "时限（秒）"
"at risk": "有风险"
"failing": "失败"
"inactive": "已停用"
"paused": "已暂停"
"stuck": "卡住"
"Give access": "授予访问权限"
"Take access away": "收回访问权限"
"A {kind} cannot have the status {status}. Leave it out.": "{kind}不能有状态 {status}。请去掉它。"
"A {kind} has no owner. Leave it out.": "{kind}没有所有者。请去掉它。"
"Show usage": "查看使用情况"
"Check alerts and reports": "检查告警和报告"
"This needs a token with the scope {scope}. Issue one in Settings.": "需要权限范围为 {scope} 的令牌。请在设置中签发。"
"Confirm or deny in the console": "在控制台中确认或拒绝"
"Links will lead to {url}. If the console is elsewhere, set DASHWARDEN_URL.":
  "链接将指向 {url}。如果控制台在其他地址，请设置 DASHWARDEN_URL。"
"Request {id}: {summary}": "请求 {id}：{summary}"
"Request {id} is confirmed, and has not ended yet.": "请求 {id} 已确认，尚未结束。"
"The request in the link is not waiting for you. It may have been decided.":
  "链接中的请求并未等待您处理，可能已有人作出决定。"
"Show {count:the # waiting request|all # waiting requests}": "显示全部 {count:#} 个等待中的请求"
"Offered at first: {tools}": "最初提供：{tools}"
"Misses come first: there the model called a tool that was not in the first offer.":
  "遗漏排在前面：模型调用了最初未提供的工具。"
"✓ It is an example of {tool}.": "✓ 这已是 {tool} 的示例。"
"✓ It is an example of {tool} in the draft, which is not published.": "✓ 这已是草稿中 {tool} 的示例，草稿尚未发布。"
"Weight: {signal}": "权重：{signal}"
"What the draft changes. None of it is in use yet.": "草稿所做的更改，均尚未生效。"
"Recall: as published → with the draft": "召回率：已发布 → 草稿"
"switched off": "已关闭"
"This is the draft. Chat does not use it until it is published.": "这是草稿。发布之前，聊天不会使用它。"
"The tool that this message needs": "这条消息需要的工具"
"Add as an example": "添加为示例"
"The draft has kept only its own edits, which are still unpublished.": "草稿只保留了它自己的修改，这些修改仍未发布。"
"Conversations": "对话"
"Tools, over MCP": "工具（通过 MCP）"
"A token lets a program read and add to your conversations, or lets an assistant use your tools over MCP. Neither can confirm a change.":
  "令牌可让程序读取并追加您的对话，或让助手通过 MCP 使用您的工具。两者都不能确认变更。"
"Scope": "权限范围"
"Pictures need Chromium. Install it with `{command}`.":
  "截图需要 Chromium。请用 `{command}` 安装。"
"DASHWARDEN_CHROMIUM names {path}, which is not a program. Unset it.":
  "DASHWARDEN_CHROMIUM 指向的 {path} 不是程序。请取消该设置。"
"{name} answers the dashboard's page with HTTP {status}. Check that {user} can open it in Superset.":
  "{name} 对看板页面返回 HTTP {status}。请检查 {user} 能否在 Superset 中打开它。"
"Chromium could not draw the dashboard: {cause}. Check that it opens at {url}.":
  "Chromium 无法绘制看板：{cause}。请检查它能否在 {url} 打开。"
"The login form of {name} does not accept {user}, so no browser can open its pages. Use an account that the form accepts.":
  "{name} 的登录表单不接受 {user}，因此浏览器无法打开其页面。请使用该表单接受的账号。"
"“{dashboard}” has no tab “{tab}”. Its tabs: {tabs}.":
  "“{dashboard}”没有标签页“{tab}”。现有标签页：{tabs}。"
"It had not drawn when the picture was taken.": "截图时它尚未绘制完成。"
"Pictures are switched off. Unset DASHWARDEN_CHROMIUM to take them.":
  "截图已关闭。取消 DASHWARDEN_CHROMIUM 设置即可开启。"
"Tabs that are left out: {tabs}. Ask for each by name.":
  "未包含的标签页：{tabs}。请按名称逐个请求。"
"The dashboard is too long for a picture, and its end is cut off.":
  "看板太长，截图的末尾已被截断。"
"What it loads from elsewhere is left out: {hosts}.":
  "从其他地址加载的内容未显示：{hosts}。"
"The picture has expired, or was taken with somebody else's sign-in.":
  "截图已过期，或是用他人的账号截取的。"
"A pipeline proposed this.": "这是流水线提出的。"
"Show pictures": "显示截图"
"Later, perhaps with other changes": "之后，可能包含其他变更"
"Taking the picture…": "正在截图…"
"No dashboard shows what this changes.": "没有看板显示此处变更的内容。"
"An orange frame marks a chart that changes, or whose dataset does.":
  "橙色边框标出自身或其数据集有变更的图表。"
"The change creates this dashboard.": "该变更会创建此看板。"
"Rows and numbers are left out, as an admin withholds them from tokens and models.":
  "数据行和数字已省略，因为管理员禁止向令牌和模型提供它们。"
"--args or a file's name is not valid UTF-8.": "--args 或文件名不是有效的 UTF-8。"
"The pictures show only what changes on {name}.": "截图只显示 {name} 上的变更。"
"{tool} takes no file.": "{tool} 不接受文件。"
"{url} answers with HTTP {status}, and not as a console does. Check DASHWARDEN_SERVER, and that a proxy lets /api/ through.":
  "{url} 返回 HTTP {status}，不像是控制台的应答。请检查 DASHWARDEN_SERVER，以及代理是否放行 /api/。"
"Set both DASHWARDEN_SERVER, to the console's address, and DASHWARDEN_TOKEN, to a token with the scope mcp.":
  "请同时设置 DASHWARDEN_SERVER（控制台地址）和 DASHWARDEN_TOKEN（权限范围为 mcp 的令牌）。"
"DASHWARDEN_SERVER must look like https://dashwarden.example.com.":
  "DASHWARDEN_SERVER 的格式应为 https://dashwarden.example.com。"
"The release names the file {path}, which is outside the working directory. Only files within it are uploaded.":
  "发布中指定的文件 {path} 不在工作目录内。只会上传工作目录内的文件。"
"{name} is over the {size} MB that can be uploaded. Leave out what the tool does not read.":
  "{name} 超过了 {size} MB 的上传上限。请去掉工具不读取的内容。"
"Cannot reach the console at {url}: {cause}. Check DASHWARDEN_SERVER.":
  "无法连接 {url} 的控制台：{cause}。请检查 DASHWARDEN_SERVER。"
"The console at {url} did not finish its answer: {cause}. The call may have gone on, so look at the Changes page before you repeat it.":
  "{url} 的控制台未完成应答：{cause}。调用可能仍在继续，重试前请先查看“变更”页面。"
"With DASHWARDEN_SERVER the token names the user. Drop --user.":
  "使用 DASHWARDEN_SERVER 时由令牌确定用户。请去掉 --user。"
"A token cannot confirm, so --yes was ignored.": "令牌不能确认，因此 --yes 未生效。"
"Give the file a name of printable characters.": "请使用可打印字符作为文件名。"
"{user} has uploaded {size} GB in two days, which is the limit. Try again later.":
  "{user} 两天内已上传 {size} GB，达到上限。请稍后再试。"
"The upload {name} is no longer kept. Run the pipeline again.":
  "上传的 {name} 已不再保留。请重新运行流水线。"
"No picture from before this change is kept, and it is too late for one.":
  "没有保留此变更之前的截图，现在已无法补拍。"
"This dashboard is not on {name}.": "{name} 上没有此看板。"
"Tab": "标签页"
"{count:# more is|# more are} left out for lack of room. --json gives all.":
  "因篇幅所限，另有 {count:#} 项未列出。--json 可给出全部内容。"
"Blocked": "已阻止"
"Refused": "已拒绝"
"Failed": "失败"
"Trouble found": "发现问题"
"Can be applied, with warnings": "可以应用，但有警告"
"Can be applied": "可以应用"
"Blockers": "阻碍"
"Fields that were edited on the target": "在目标环境上编辑过的字段"
"Other dashboards affected": "受影响的其他看板"
"Who gains or loses access": "谁获得或失去访问权限"
"Notes": "说明"
"Links": "链接"
"A picture of “{title}” on {name}.": "{name} 上“{title}”的截图。"
"Take a dashboard's picture": "给看板截图"
"{summary} Charts that show an error or had not drawn: {charts}.":
  "{summary} 显示错误或尚未绘制完成的图表：{charts}。"
"An assistant proposed this over MCP.": "这是助手通过 MCP 提出的。"
"The model's reply broke off or could not be read ({error}). Retry, and check that its address is an OpenAI-compatible one, which usually ends in /v1.":
  "模型的回复中断或无法读取（{error}）。请重试，并确认其地址与 OpenAI 兼容，通常以 /v1 结尾。"
"Give the model's name, and an address or a key or both.": "请填写模型名称，以及地址或密钥（也可都填）。"
"The key has a character that no key can have. Copy it again.": "密钥中含有不可能出现的字符。请重新复制。"
"Write the address like https://models.example.com/v1, with no password in it.":
  "地址请写成 https://models.example.com/v1 的形式，不要包含密码。"
"The field {name} is not valid: {cause}.": "字段 {name} 无效：{cause}。"
"The model's key cannot be decrypted. Enter it again in Settings → Model.":
  "无法解密模型的密钥。请在“设置 → 模型”中重新输入。"
"The model's server cannot be reached. Check that it runs, and its address in Settings → Model or LLM_BASE_URL.":
  "无法连接模型服务器。请确认它正在运行，并检查“设置 → 模型”或 LLM_BASE_URL 中的地址。"
"The model did not answer in time. Retry, or raise its timeout in Settings → Model or LLM_TIMEOUT_SECONDS.":
  "模型未及时回答。请重试，或在“设置 → 模型”或 LLM_TIMEOUT_SECONDS 中延长超时。"
"The model's server refused the key (HTTP {status}). Check LLM_API_KEY, or the key in Settings → Model.":
  "模型服务器拒绝了密钥（HTTP {status}）。请检查 LLM_API_KEY 或“设置 → 模型”中的密钥。"
"The quota or credit at the model's provider is used up: {detail}. An admin must check the plan and billing there.":
  "模型服务商处的配额或余额已用完：{detail}。需要管理员在那里检查套餐和账单。"
"The model's server forbids this (HTTP 403): {detail}. Check that the account may use this model.":
  "模型服务器禁止此请求（HTTP 403）：{detail}。请确认该账号可以使用此模型。"
"The model's server is limiting requests (HTTP 429): {detail}. Wait a moment and retry.":
  "模型服务器正在限流（HTTP 429）：{detail}。请稍后重试。"
"The model's server refused the request (HTTP {status}): {detail}. An admin can test the model in Settings → Model. If it cannot call tools, use dual agent mode.":
  "模型服务器拒绝了请求（HTTP {status}）：{detail}。管理员可以在“设置 → 模型”中测试模型。如果它不能调用工具，请使用双代理模式。"
"Streaming works.": "流式输出正常。"
"Tool calls work, through chat completions.": "工具调用正常，使用 Chat Completions。"
"The model answered with no text. Check its name and the extra body.": "模型的回复没有文本。请检查模型名称和附加请求体。"
"The reply came in one piece, so answers will appear all at once.": "回复是一次性返回的，因此回答会整段出现。"
"Tool calls work, through the Responses API.": "工具调用正常，使用 Responses API。"
"The model did not call the tool that it was given.": "模型没有调用提供给它的工具。"
"The model called the tool with unusable arguments.": "模型调用工具时给出的参数无法使用。"
"The server refused a tool call: {cause}.": "服务器拒绝了工具调用：{cause}。"
"The model cannot see images. If it is able to, say so in Settings → Model.":
  "模型看不到图片。如果它支持图片，请在“设置 → 模型”中开启。"
"This needs a language model, and none is configured. An admin can connect one in Settings → Model, or with LLM_BASE_URL, LLM_MODEL and LLM_API_KEY.":
  "这需要语言模型，但尚未配置。管理员可以在“设置 → 模型”中连接，或使用 LLM_BASE_URL、LLM_MODEL 和 LLM_API_KEY。"
"Further edits": "其他修改"
"Rows to skip": "跳过的行数"
"Preview": "预览"
"Result": "结果"
"None of the tools that you can use fits “{query}”. It may have to be done in Superset itself.":
  "你可用的工具中没有适合“{query}”的。这可能需要在 Superset 中完成。"
"From an earlier result of “{tool}”. {summary}": "来自“{tool}”之前的结果。{summary}"
"Read more of a result": "继续读取结果"
"There {total:is # row|are # rows} in all. These start at row {first:#}.":
  "共 {total:#} 行。这些从第 {first:#} 行开始。"
"{summary} That result held only some of the rows.": "{summary}该结果只包含部分行。"
"{summary} There are more, so narrow the query.": "{summary}还有更多行，请缩小查询范围。"
"An admin forbids sending this result's rows to the model.": "管理员禁止把此结果的数据行发送给模型。"
"That result has no table {name}. It has: {names}.": "该结果中没有表 {name}。现有：{names}。"
"There {total:is only # row|are only # rows}. Skip fewer.": "只有 {total:#} 行。请少跳过一些。"
"Show the next rows": "显示后面的行"
"Only a preview, and nothing was changed: {title}.": "仅为预览，未做任何更改：{title}。"
"Plan this change": "为此更改生成计划"
"The argument preview must be true or false.": "参数 preview 必须是 true 或 false。"
"There is no such result with a table in this conversation. Run its tool again.":
  "此对话中没有这样的含表结果。请重新运行相应的工具。"
"The model's thoughts": "模型的思考"
"Whichever the server asks for": "按服务器的要求"
"Chat completions": "Chat Completions"
"Responses API": "Responses API"
"Leave empty to keep what is stored": "留空则保留已保存的内容"
"The key and headers are stored encrypted. A new address needs them again.":
  "密钥和请求头加密保存。更换地址后需要重新输入。"
"Recommended mode: {mode}. Choose it in My defaults.": "推荐模式：{mode}。请在“我的默认设置”中选择。"
"A change takes effect with the next message.": "更改从下一条消息起生效。"
"No model is connected. Any OpenAI-compatible server will do.": "尚未连接模型。任何与 OpenAI 兼容的服务器都可以。"
"The model can see images": "模型可以看图片"
"API key": "API 密钥"
"Asking the model…": "正在询问模型…"
"The server's environment sets these, and they win: {names}.": "以下项由服务器的环境变量设置，并且优先：{names}。"
"Test": "测试"
"Forget the saved model": "清除已保存的模型"
"Timeout, in seconds": "超时时间（秒）"
"Extra request body, as JSON": "附加请求体（JSON）"
"Extra headers, as JSON": "附加请求头（JSON）"
"only a preview": "仅预览"
"Assets": "资产"
"All events": "所有事件"
"Health": "健康状况"
"Objects": "对象"
"Found {changes:# change|# changes} and {count:# audit entry|# audit entries}.":
  "找到 {changes:#} 项变更和 {count:#} 条审计记录。"
"only on {name}": "仅在 {name}"
"Charts are broken on {name}, in: {titles}.": "{name} 上有图表损坏，位于：{titles}。"
"{count:# dashboard|# dashboards} on {name} {count:has|have} not been checked since {count:its|their} last edit.":
  "{name} 上有 {count:#} 个仪表板自上次编辑后尚未检查。"
"Alerts and reports are in trouble on {name}: {names}.": "{name} 上的告警和报告有问题：{names}。"
"A banner on {name} is late to start or end: {title}.": "{name} 上的横幅未按时开始或结束：{title}。"
"Edited directly on {name}, which is protected, in the last week: {names}.":
  "受保护的 {name} 上最近一周被直接编辑：{names}。"
"{name} has no full backup from the last week.": "{name} 最近一周没有完整备份。"
"Find the cause": "查找原因"
"{titles:This dashboard differs|These dashboards differ} between {source} and {target}: {titles}.":
  "{source} 与 {target} 之间不一致：{titles}。"
"End": "结束"
"Review": "查看"
"A dashboard, a person, or any word": "看板、人员或任意词语"
"Found {count:# entry|# entries}. Times are in {zone}.": "找到 {count:#} 条记录。时区为 {zone}。"
"Hand over…": "移交…"
"{environment} does not have: {names}. Choose another environment above.":
  "{environment} 上没有：{names}。请在上方选择其他环境。"
"Migrate to {name}": "迁移到 {name}"
"Delete": "删除"
"Unpublish": "取消发布"
"Give access…": "授予访问权限…"
"Refresh": "刷新"
"Version {number}": "版本 {number}"
"Definition": "定义"
"Lineage": "血缘"
"Access": "访问权限"
"Usage": "使用情况"
"approved by {user}": "由 {user} 批准"
"This page shows the mirror, which is off. An admin can switch it on in Settings.":
  "此页面显示镜像，但镜像已关闭。管理员可在设置中开启。"
"There are none.": "没有。"
"Nothing has been read yet.": "尚未读取任何内容。"
"Details from": "详情来自"
"As of: {times}.": "截至：{times}。"
"Each is compared with the first environment that has it.": "每个对象都与拥有它的第一个环境比较。"
"Use is counted from {since} to {until}.": "使用情况的统计范围：{since} 至 {until}。"
"A change to {names} is still being read.": "{names} 上的变更仍在读取中。"
"Name, owner or state": "名称、所有者或状态"
"Use is not known.": "使用情况未知。"
"The last backup failed. {cause}": "上次备份失败。{cause}"
"Needs attention": "需要关注"
"Nothing that Dashwarden knows of. The cards below say what it has looked at.":
  "Dashwarden 未发现需要关注的事项。下方卡片说明了它查看过的范围。"
"Waiting for a decision: {title}": "等待决定：{title}"
"Not finished yet: {title}": "尚未了结：{title}"
"{count:#} of {total:# dashboard|# dashboards} checked. The oldest check was {when}.":
  "已检查 {total:#} 个仪表板中的 {count:#} 个。最早的一次检查：{when}。"
"Reports in trouble": "有问题的报告"
"Last full backup": "上次完整备份"
"It has no charts to check.": "没有可检查的图表。"
"Among {names:list}, {differing:# dashboard differs|# dashboards differ}, {missing:# is|# are} missing somewhere, and {unread:# has|# have} not been compared yet. As of {when}.":
  "在 {names:list} 之间，{differing:#} 个仪表板不一致，{missing:#} 个并非各处都有，{unread:#} 个尚未比较。读取时间：{when}。"
"Times are in your zone, {zone}, unless they name another.": "除非另有标注，时间均按您的时区 {zone} 显示。"
"Deactivate {leaver} on {target}, and transfer ownership to {user}":
  "在 {target} 上停用 {leaver}，并将所有权转交给 {user}"
"Any saved queries stay with the account of {user}. They cannot be moved, as Superset shows them only to their author.":
  "已保存的查询会留在 {user} 的账号中。Superset 只向作者本人显示它们，因此无法转交。"
"Superset's ALERT_REPORTS_EXECUTORS can overrule as whom a report runs.":
  "Superset 的 ALERT_REPORTS_EXECUTORS 可以改变报告以谁的身份运行。"
"Gains": "获得"
"Loses": "失去"
"This account is disabled. Ask an admin to enable it.": "此账户已停用。请联系管理员启用。"
"From row {row} on, rows are mostly empty, but count.": "从第 {row} 行起，各行大多为空，但仍计入。"
"{count:# file|# files}": "{count:#} 个文件"
"It comes down by itself {duration:duration} after it goes up.": "横幅显示 {duration:duration} 后会自动撤下。"
"“{text}” is read in the time zone {zone}, which makes {moment:exact_time}.":
  "“{text}”按时区 {zone} 理解，即 {moment:exact_time}。"
"Search titles, messages and results": "搜索标题、消息和结果"
"* means all dashboards. Remove either it or the other names.": "* 表示所有仪表板。请删除它或其他名称。"
"This job used the sign-in or the role of {user}, so only they see it.":
  "此任务使用了 {user} 的登录信息或角色，因此只有该用户可见。"
"Use a column as the dashboards: migrate, back up, check, edit or put up a banner":
  "将一列用作仪表板：迁移、备份、检查、编辑或挂横幅"
"“{cell}” does not say whether to publish “{name}”. Write yes or no.":
  "“{cell}”未说明是否发布“{name}”。请填写“是”或“否”。"
"The table gives “{name}” two values for “{field}”. Keep one of them.":
  "表格为“{name}”的“{field}”给出了两个值。请只保留一个。"
"It was read as a title above the table.": "它被视为表格上方的标题。"
"It was read as a total or a remark below the table.": "它被视为表格下方的合计或备注。"
"It was read as the header.": "它被视为表头。"
"Columns with new values": "包含新值的列"
"These have no new value, and stay as they are: {names}.": "以下各项没有新值，保持不变：{names}。"
"A cell replaces the present value. An empty cell changes nothing.": "单元格会替换当前值。空单元格不作更改。"
"{count:# row has|# rows have} nothing in this column, and {count:is|are} left out.":
  "有 {count:#} 行在此列中为空，已略过。"
"{count:# row repeats|# rows repeat} a dashboard, which counts once.": "有 {count:#} 行重复了某个仪表板，只计一次。"
"“{column}” sets": "“{column}”用于设置"
"By “{name}”, did you mean": "“{name}”是否指"
"Leave it out": "略过"
"Show them": "显示它们"
"Nothing in the archive matches, but {count:# active conversation does|# active conversations do}.":
  "归档中没有匹配项，但有 {count:#} 个进行中的对话匹配。"
"No active conversation matches, but {count:# archived one does|# archived ones do}.":
  "进行中的对话没有匹配项，但有 {count:#} 个已归档的对话匹配。"
"Remove my sign-in": "移除我的登录信息"
"Remove the remote": "移除远程仓库"
"Take one out of this mapping. The database itself stays.": "从此映射中移除一个。数据库本身会保留。"
"Remove {name}": "移除 {name}"
"Remove the runbook": "移除运维手册"
"All dashboards": "所有仪表板"
"Remove the webhook": "移除 Webhook"
"Once you save it, it runs with your rights and not those of its owner.": "保存后，它将以你的权限而非原所有者的权限运行。"
"Last run, {time}: {result}": "上次运行（{time}）：{result}"
"Not delivered on {time}: {cause}": "{time} 未送达：{cause}"
"Runs as {user}": "以 {user} 的身份运行"
"Add a schedule": "添加定时任务"
"Edit": "编辑"
"Remove the schedule": "移除定时任务"
"Superset's security API is off. Set FAB_ADD_SECURITY_API = True in its configuration, and run `superset init`.":
  "Superset 的安全 API 已关闭。请在其配置中设置 FAB_ADD_SECURITY_API = True，并运行 `superset init`。"
"Before 6.0, Superset can spoil the password of a user who is edited through its API. Edit {user} in Superset itself.":
  "在 6.0 之前，通过 API 编辑用户可能会损坏其密码。请直接在 Superset 中编辑 {user}。"
"The connection to the model's server broke in the middle of its reply. Retry.":
  "与模型服务器的连接在回复中途断开。请重试。"
"The model's server ended the reply before it was finished. Retry.": "模型服务器在回复完成前就结束了回复。请重试。"
"A message cannot confirm a plan. To go ahead, press Confirm on its card.":
  "消息不能确认计划。要继续，请点击计划卡片上的“确认”。"
"The plan still waits for somebody else to confirm it on the Changes page.": "该计划仍在等待其他人在“变更”页面确认。"
"No dashboard is called “{typed}”, so I took “{title}”.": "没有名为“{typed}”的仪表板，因此使用了“{title}”。"
"This could not be carried out. {reason}": "无法执行。{reason}"
"An undo of this has been requested.": "已请求撤销此变更。"
"queued in the background": "在后台排队"
"running in the background": "正在后台运行"
"{title}: {names}": "{title}：{names}"
"{request}, {source} → {target}": "{request}，{source} → {target}"
"{request} on {environment}": "{request}（{environment}）"
"all of them": "全部"
"Show all {count:#}": "显示全部 {count:#} 个"
"Denied by {user} at {time}.": "{user} 于 {time} 拒绝。"
"Confirmed by {user} at {time}.": "{user} 于 {time} 确认。"
"Fill in first: {names}.": "请先填写：{names}。"
"“{name}” sends a dashboard, so its format must be PNG or PDF.":
  "“{name}”发送的是看板，因此格式必须是 PNG 或 PDF。"
"Only one user can have the address {address}.": "地址 {address} 只能属于一个用户。"
"Roles or rules have changed since, so an undo would give more access to: {who}. Take the access away instead.":
  "角色或规则此后已有变化，撤销反而会扩大以下对象的权限：{who}。请改为收回权限。"
"in {names}, any further rows where {sql}": "{names} 中其他满足 {sql} 的行"
"A request of change {id} was never answered, and would show too much if it took effect after this. Wait until that change is rolled back, or stop waiting for it on the Changes page.":
  "变更 {id} 有一个请求一直没有回应，如果它在此之后生效，就会暴露过多数据。请等待该变更回滚，或在“变更”页面停止等待。"
"Access that was given since relies on what is left of it.": "之后授予的访问权限依赖于它留下的部分。"
"In SQL Lab": "在 SQL Lab 中"
"So that nobody sees too much on the way, these are drafts while it is applied: {names}.":
  "为避免过程中有人看到过多内容，应用期间这些仪表板将暂为草稿：{names}。"
"So that nobody sees too much on the way, these show no rows while it is applied: {names}.":
  "为避免过程中有人看到过多内容，应用期间这些数据集不显示任何行：{names}。"
"Take SQL Lab away, so that the filter holds": "收回 SQL Lab，使筛选条件生效"
"Take SQL Lab from them, switch on Superset's feature flag RLS_IN_SQLLAB, or limit the dashboard to roles, which needs no grant on its datasets.":
  "请收回他们的 SQL Lab、开启 Superset 的功能开关 RLS_IN_SQLLAB，或将仪表板限定给角色，这样就无需授予其数据集。"
"Take SQL Lab from them. Or take their access to the whole schema or database, and have Superset's feature flag RLS_IN_SQLLAB on.":
  "请收回他们的 SQL Lab。或者收回他们对整个模式或数据库的访问权限，并开启 Superset 的功能开关 RLS_IN_SQLLAB。"
"The change failed, and part of it stays: {leftover} To remove that, undo this change.":
  "变更失败，且有一部分仍然保留：{leftover} 如需移除，请撤销此变更。"
"The change failed, and {user} stopped waiting for its unanswered request. Part of it is still on the target: undo it once that request can no longer take effect.":
  "变更失败，{user} 已停止等待其未回应的请求。部分内容仍在目标环境中：请在该请求不可能再生效后撤销它。"
"The change failed. Cause: {cause} One request was never answered, and could show people too much if it took effect after a rollback. So the rest of the change, and its row-level security rules, stay for now. They are taken back once it takes effect, or after a day.":
  "变更失败。原因：{cause} 有一个请求一直没有回应，如果它在回滚之后生效，可能会暴露过多数据。因此变更的其余部分及其行级安全规则暂时保留，待该请求生效后或一天之后再撤回。"
"The change was rolled back, after a wait for a request that was never answered.":
  "在等待一个未回应的请求之后，变更已回滚。"
"The filter does not cover these other datasets on the same tables, which they can read too: {names}.":
  "该筛选条件不涵盖基于相同表的其他数据集，而他们同样可以读取：{names}。"
"The filter would not hold, as these could read every row in SQL Lab: {who}. {options}":
  "该筛选条件无法生效，因为以下人员可以在 SQL Lab 中读取所有行：{who}。{options}"
"The other roles of “{name}” were taken off meanwhile, and with none it would open to all who may read its datasets.":
  "“{name}”的其他角色在此期间已被移除；没有任何角色时，它会向所有可读取其数据集的人开放。"
"The rule “{rule}” already limits {who} to: {sql}. They would get only the rows that meet both, which may be none. Edit that rule instead.":
  "规则“{rule}”已将 {who} 限制为：{sql}。这样只会留下同时满足两个条件的行，可能一行也没有。请改为编辑那条规则。"
"This could widen access, so an admin must confirm it.": "这可能扩大访问权限，因此必须由管理员确认。"
"What these gain or lose is not what the plan said: {names}.": "以下人员获得或失去的权限与计划不符：{names}。"
"all rows": "所有行"
"in SQL Lab, all rows of: {tables}": "在 SQL Lab 中，这些表的所有行：{tables}"
"in SQL Lab, some rows of: {tables}": "在 SQL Lab 中，这些表的部分行：{tables}"
"in {name}, the data of: {tables}": "在 {name} 中，这些表的数据：{tables}"
"once they are published, the drafts: {names}": "发布之后，这些草稿：{names}"
"whatever its SQL reads": "其 SQL 读取的任何内容"
"{filter} (but not in SQL Lab)": "{filter}（SQL Lab 中除外）"
"{summary} It shows them only some of its rows, but in SQL Lab they can read all.":
  "{summary} 它只向他们显示部分行，但他们在 SQL Lab 中可以读取所有行。"
"Failed, and left half done: {title}": "已失败，且只完成了一部分：{title}"
"in {names}, rows that a rule may no longer hide": "在 {names} 中，规则可能不再隐藏的行"
"{target} lacks these roles: {roles}.": "{target} 缺少这些角色：{roles}。"
"These are limited to the role Admin instead: {names}.": "这些仪表板改为仅限 Admin 角色：{names}。"
"Give them rules of their own at the source, and choose “Go without the rules”.":
  "请在源环境为它们设置各自的规则，并选择“不带这些规则”。"
"Superset takes a deleted dataset out of the roles that were granted it. Those cannot be read here, so no undo could put them back. Delete it in Superset instead. {cause}":
  "Superset 会把已删除的数据集从获授权的角色中移除。此处无法读取这些角色，因此撤销也无法恢复。请改在 Superset 中删除。{cause}"
"“{name}” gets back the roles that it had when it was deleted: {roles}.":
  "“{name}”将恢复删除时拥有的角色：{roles}。"
"This widens access for {who}, so an admin must confirm it.": "这会扩大 {who} 的访问权限，因此必须由管理员确认。"
"The rule “{rule}” leaves {who} no row of: {datasets}. Edit that rule first.":
  "规则“{rule}”使 {who} 在以下数据集中看不到任何行：{datasets}。请先修改该规则。"
"{name} is only in memory, so nothing runs there.": "{name}仅存在于内存中，因此无法在其中运行任何内容。"
"Attach the file ({endings}), and name that. Attached now: {names}. A path on the server is accepted only by `dashwarden tool`.":
  "请附加文件（{endings}）并给出其名称。当前已附加：{names}。只有 `dashwarden tool` 接受服务器上的路径。"
"\nDashwarden is at {address}\n  User name: {user}\n  Password:  {password}\n\nType there: migrate Sales Dashboard from dev to prod\nOr fix the open incident: list incidents\nOr: give maria access to Sales Dashboard on dev\nOr keep a hotfix: migrate Store Report from dev to prod\nOr update two tenants: sync the variants of Store Report on dev\nOr attach the two ZIPs in {dbt}, and type: check dbt change change.zip against production.zip on dev\n\nSuperset asks for its own sign-in:\n{supersets}\n\nCtrl-C stops everything.":
  "\nDashwarden 地址：{address}\n  用户名：{user}\n  密码：  {password}\n\n在那里输入：把 Sales Dashboard 从 dev 迁移到 prod\n或处理未解决的事件：显示事件\n或者：给 maria 开通 dev 上 Sales Dashboard 的权限\n或保留热修复：把 Store Report 从 dev 迁移到 prod\n或更新两个租户：同步 dev 上 Store Report 的变体\n或附上 {dbt} 中的两个 ZIP 并输入：在 dev 上对比 production.zip 检查 dbt 变更 change.zip\n\nSuperset 需要单独登录：\n{supersets}\n\n按 Ctrl-C 全部停止。"
"“{name}” keeps its pinned values: {paths}.": "“{name}”保留其固定值：{paths}。"
"Several objects are called “{name}”. Name the one that you mean by its UUID: {uuids}.":
  "有多个对象名为“{name}”。请用 UUID 指明是哪一个：{uuids}。"
"A field is chosen for the {kind} “{name}”, which is not part of this change.":
  "所选字段属于{kind}“{name}”，但它不在此变更中。"
"“{name}” has no field {path}. These differ: {paths}.": "“{name}”没有字段 {path}。存在差异的是：{paths}。"
"Conflict in {path} of the {kind} “{name}”. It was: {base}. The source has: {source} ({ours}). {target} has: {own} ({theirs}).":
  "{kind}“{name}”的 {path} 存在冲突。原值：{base}。来源：{source}（{ours}）。{target}：{own}（{theirs}）。"
"changed by {who} on {time:time}": "由 {who} 于 {time:time} 修改"
"it is not known who changed it, or when": "不知道由谁在何时修改"
"changed on {time:time}, it is not known by whom": "于 {time:time} 修改，修改者未知"
"One side has removed it, and these need it: {names}.": "一方已将其删除，而以下对象需要它：{names}。"
"{names:This was|These were} edited on {target} since the last migration, and those edits will be lost: {names}.":
  "自上次迁移以来，这些对象在 {target} 上被编辑过，这些编辑将丢失：{names}。"
"{names:This was|These were} deleted on {target}, and {names:stays|stay} so: {names}. To bring one back, take the source's side for it under “Choose by field”.":
  "这些对象已在 {target} 上删除，并将保持删除：{names}。若要恢复某个对象，请在“按字段选择”中为它选择源环境一方。"
"No earlier migration of {names:this|these} is on record, so it is not known which side has changed {names:it|them}: {names}.":
  "没有这些对象此前迁移的记录，因此不知道是哪一方修改了它们：{names}。"
"These changes are left for later: {fields}.": "这些更改留待以后：{fields}。"
"No common earlier version is known, so each difference is a conflict.": "没有已知的共同早期版本，因此每处差异都是冲突。"
"stays": "保留"
"pinned": "已固定"
"shared": "共用"
"there, and edited": "存在，已编辑"
"there": "存在"
"No migration changes {path}, so it needs no pin.": "迁移不会更改 {path}，因此无需固定。"
"“{name}” has no field {path} to pin.": "“{name}”没有可固定的字段 {path}。"
"Only dashboards, charts and datasets have pins.": "只有看板、图表和数据集的字段可以固定。"
"Only a filter by value or by time range can be given a default here. Set it in Superset.":
  "这里只能为按值或按时间范围的筛选器设置默认值。请在 Superset 中设置。"
"all that the SQL of {name} reads": "{name} 的 SQL 所读取的全部内容"
"{name}, line {line}: {cause}": "{name}，第 {line} 行：{cause}"
"a release file can have up to {most:# byte|# bytes}": "发布单文件最多 {most:#} 字节"
"Sync the variants {names} of “{template}” on {target}": "同步 {target} 上“{template}”的变体 {names}"
"The list gives these no database or schema, though they have had their own, so they would show the template's numbers: {names}. Give each its own, or name the template's.":
  "列表没有为这些变体指定数据库或模式，而它们原本有自己的，因此将显示模板的数据：{names}。请为每个变体指定位置，或明确写出模板的位置。"
"“{name}” has been opened to other roles than its own, and stays so: {roles}. Take them off it, unless they should see its numbers.":
  "“{name}”已向其自身角色以外的角色开放，并将保持如此：{roles}。除非它们应当看到其数据，否则请将其移除。"
"These variants are no longer on the list, and stay as they are: {names}. Delete their dashboards if they should go.":
  "这些变体已不在列表中，将保持原样：{names}。如不再需要，请删除其看板。"
"“{name}” has no variants yet. List them, or attach a spreadsheet.":
  "“{name}”还没有变体。请列出变体或附加电子表格。"
"These variants are listed twice: {names}.": "这些变体重复列出：{names}。"
"A template can have up to {most:# variant|# variants}.": "一个模板最多可有 {most:#} 个变体。"
"There is no variant {names}. There are: {known}.": "没有变体 {names}。现有：{known}。"
"These have no database or schema to themselves, so only row-level security rules keep their numbers apart: {names}.":
  "这些变体没有独立的数据库或 schema，因此只能靠行级安全规则区分数据：{names}。"
"Every variant reads these same tables: {tables}.": "所有变体都读取这些相同的表：{tables}。"
"It is not known which tables the SQL of these datasets reads. Check that each variant gets its own: {names}.":
  "不知道这些数据集的 SQL 读取哪些表。请确认每个变体读取的是自己的表：{names}。"
"DASHBOARD_RBAC is not known to be on at {target}, so a role would keep nobody out of a variant. Switch it on, or list the variants without roles.":
  "无法确认 {target} 已开启 DASHBOARD_RBAC，因此角色无法限制对变体的访问。请开启它，或列出不带角色的变体。"
"{reading} That is in the past. Give a later time.": "{reading} 该时间已过去。请给出更晚的时间。"
"The pin on {path} of the {kind} “{name}” on {environment} has no effect, as that field is gone. Unpin it.":
  "{environment} 上{kind}“{name}”的 {path} 已不存在，其固定不再起作用。请取消固定。"
"{path} of “{name}” is pinned on {environment}, and no shared value is known that could replace it. Take it from another environment, or unpin it.":
  "“{name}”的 {path} 已固定在 {environment}，且没有可替代它的共用值。请从其他环境获取，或取消固定。"
"Unpin": "取消固定"
"Pin on {name}": "固定在 {name}"
"The release failed, and part of it stays. {problem}": "发布失败，部分更改仍然保留。{problem}"
"The release was rolled back, and nothing of it stays. Cause: {cause}":
  "发布已回滚，没有留下任何更改。原因：{cause}"
"Release {id} is no longer waiting.": "发布 {id} 已不再等待。"
"A release that was withdrawn has to be planned again.": "已撤回的发布需要重新计划。"
"Release {id} is withdrawn, and will not run.": "发布 {id} 已撤回，不会执行。"
"Withdraw release {id} ({title})": "撤回发布 {id}（{title}）"
"Steps {numbers}: {cause}": "步骤 {numbers}：{cause}"
"A scheduled release was not applied: {title}. {cause}": "定时发布未执行：{title}。{cause}"
"Waiting for the warehouse from {time}": "自 {time} 起等待数据仓库"
"Scheduled": "已排期"
"Withdraw": "撤回"
"A pinned value belongs to {name}: it does not count as drift, and no migration changes it.":
  "固定的值属于 {name}：它不算漂移，迁移也不会更改它。"
"Sync variants": "同步变体"
"Keep their edits": "保留他们的编辑"
"Choose by field": "按字段选择"
"Only the first {count:#} can be chosen here. Plan fewer objects for the rest.":
  "这里只能选择前 {count:#} 个。其余的请减少对象后再计划。"
"{title}: approved as release {id}, which runs on {time:exact_time}. Nothing has changed yet.":
  "{title}：已批准为发布 {id}，将于 {time:exact_time} 执行。目前尚未更改任何内容。"
"{title}: approved as release {id}, which waits for the warehouse until {time:time}. Nothing has changed yet.":
  "{title}：已批准为发布 {id}，将等待数据仓库直至 {time:time}。目前尚未更改任何内容。"
"It needs a running console (`dashwarden serve`), and none is up now.":
  "这需要控制台正在运行（`dashwarden serve`），而目前没有。"
"{name}, in {count:# variant|# variants}": "{name}，在 {count:#} 个变体中"
"Step {number} ({title}): {cause}": "第 {number} 步（{title}）：{cause}"
"What is approved now is what ships. If the target changes first, or the approver loses the right, nothing is changed.":
  "现在批准的内容就是将要发布的内容。如果目标先发生变化，或批准人失去权限，则不会更改任何内容。"
"A release makes its commit at the end, so no step after that one can use git.":
  "发布在最后才提交，因此其后的步骤不能使用 git。"
"A release cannot take down a banner that it puts up. Give the banner an end instead.":
  "发布不能撤下它自己挂出的横幅。请改为给横幅设置结束时间。"
"A release can undo one change on each environment, and no other release of several parts.":
  "一次发布在每个环境只能撤销一个更改，且不能撤销由多个部分组成的其他发布。"
"It runs once the warehouse has: {needs}. After {patience:duration} it gives up.":
  "数据仓库具备以下内容后执行：{needs}。{patience:duration} 后放弃。"
"{tool} cannot be a step, as it plans no change of its own. Run it by itself.":
  "{tool} 不会计划自己的更改，因此不能作为步骤。请单独运行。"
"Step {number} has nothing to change.": "第 {number} 步没有需要更改的内容。"
"It runs on {time:exact_time}. If no console is up within {grace:duration} of that, it does not run.":
  "将于 {time:exact_time} 执行。如果此后 {grace:duration} 内没有控制台在运行，则不执行。"
"nothing new": "无需新内容"
"Last migrated": "上次迁移时"
"Only these": "仅这些"
"Pin to this environment": "固定在此环境"
"Pinned fields": "已固定的字段"
"Shared by all variants": "所有变体共用"
"Step": "步骤"
"Steps": "步骤"
"Edited": "编辑时间"
"Edited by": "编辑者"
"Edits made on the target": "目标上的编辑"
"Variant": "变体"
"Variants": "变体"
"Wait for the warehouse": "等待数据仓库"
"both edits": "两处编辑都保留"
"conflict": "冲突"
"its field is gone": "字段已不存在"
"up to date": "已是最新"
"release": "发布"
"the source's": "来源的值"
"the target's": "目标的值"
"The release did not run, and nothing was changed. {cause}": "发布未执行，没有更改任何内容。{cause}"
"In all the time that it waited, the warehouse was not seen to have: {needs}.":
  "在整个等待期间，未发现数据仓库具备：{needs}。"
"At its time, no console was up or Superset did not answer. Plan it again.":
  "到点时没有控制台在运行，或 Superset 没有响应。请重新计划。"
"{user} may no longer approve it. {cause}": "{user} 已无权批准。{cause}"
"Give the variants either as a list or as a file.": "请以列表或文件之一给出变体。"
"{name} lists no variants. Give it a row of headings: {keys}.": "{name} 中没有变体。请添加标题行：{keys}。"
"{name} has a column “{heading}”. Call it {meant}, or give it a clearly different name.":
  "{name} 中有一列“{heading}”。请将其命名为 {meant}，或改用不相近的名称。"
"{name}, variant {number}, column {column}: {cause}.":
  "{name}，第 {number} 个变体，列 {column}：{cause}。"
"Apply a release": "执行发布"
"Release of {count:# step|# steps}": "包含 {count:#} 个步骤的发布"
"Give the steps either as a list or as a file.": "请以列表或文件之一给出步骤。"
"it has no steps": "其中没有步骤"
"This Superset keeps its metadata in SQLite, which allows no second dataset of a table's name. So these could not inherit that table's row-level security rules in a variant: {names}. Move its metadata to PostgreSQL or MySQL.":
  "此 Superset 的元数据存放在 SQLite 中，不允许有第二个与表同名的数据集。因此在变体中，这些数据集无法继承该表的行级安全规则：{names}。请将其元数据迁到 PostgreSQL 或 MySQL。"
"behind": "落后"
"That address cannot be notified. Give a webhook's https:// address, or one of Apprise's, such as slack://, workflows://, tgram:// or mailtos://.":
  "无法向该地址发送通知。请提供 Webhook 的 https:// 地址，或 Apprise 地址，例如 slack://、workflows://、tgram:// 或 mailtos://。"
"{service} did not take the message. Check its address.": "{service} 未接收该消息。请检查其地址。"
"Queries on {name} fail.": "对 {name} 的查询失败。"
"Charts on {name} have become much slower.": "基于 {name} 的图表明显变慢。"
"Charts on {name} have become empty.": "基于 {name} 的图表变为空。"
"Charts have lost their dataset.": "图表丢失了数据集。"
"The database {name} does not answer.": "数据库 {name} 无响应。"
"The alert or report “{name}” is failing.": "告警或报告“{name}”运行失败。"
"Superset on {name} does not answer, or does not let Dashwarden in.":
  "{name} 上的 Superset 无响应，或拒绝 Dashwarden 登录。"
"{count:# chart is|# charts are} left for a later check.": "有 {count:#} 个图表留待之后检查。"
"No dashboard on {name} is watched at present.": "{name} 上目前没有受监视的仪表板。"
"A change to {name} was under way, so this check does not count.": "{name} 上有变更正在进行，本次巡检不计入。"
"Watch dashboards on {target}": "监视 {target} 上的仪表板"
"Each check asks about each table's columns, and then runs at most {queries:# query|# queries} within {seconds:# second|# seconds}. It needs a running console (`dashwarden serve`).":
  "每次巡检先查询各表的列，然后在 {seconds:#} 秒内最多运行 {queries:#} 个查询。需要控制台在运行（`dashwarden serve`）。"
"Stop watching dashboards on {target}": "停止监视 {target} 上的仪表板"
"the most viewed and the certified ones": "浏览最多的和已认证的"
"Nobody is notified. Incidents show on the Overview.": "不通知任何人。事件显示在概览中。"
"Only dashboards that were named can be taken off a watch. Stop all of it, and name those that should stay.":
  "只能取消监视按名称指定的仪表板。请先全部停止，再指定要保留的仪表板。"
"{name}, from {since:date} to {until:date}": "{name}，{since:date} 至 {until:date}"
"Changed through Dashwarden: {list}": "通过 Dashwarden 变更：{list}"
"Edited in Superset: {list}": "在 Superset 中编辑：{list}"
"Incidents: {list}": "事件：{list}"
"Published, and opened by nobody: {list}": "已发布但无人打开：{list}"
"Gained access through Dashwarden: {list}": "通过 Dashwarden 获得访问权限：{list}"
"Dashwarden's weekly digest": "Dashwarden 每周摘要"
"Change {id} by {who} wrote the {kind} “{name}” on {time:time}.":
  "{who} 的变更 {id} 于 {time:time} 写入了{kind}“{name}”。"
"The age of these is left for a later check: {names}.": "这些数据集的数据新旧将在之后的检查中判断：{names}。"
"These have no time column, so their age is not known: {names}.": "以下对象没有时间列，无法得知数据新旧：{names}。"
"{name} has no data from the last {age:duration}.": "{name} 没有最近 {age:duration} 的数据。"
"Resolved: incident {id} on {name}, which began on {time:time}. It was: {cause}":
  "已解决：{name} 上始于 {time:time} 的事件 {id}。原因是：{cause}"
"Incident {id} on {name}, since {time:time}: {cause}": "{name} 上的事件 {id}，自 {time:time} 起：{cause}"
"That incident is gone. Reload the page.": "该事件已不存在。请刷新页面。"
"Owners: {names}.": "所有者：{names}。"
"A fix waits on Dashwarden's Overview.": "修复方案见 Dashwarden 的概览。"
"Incidents": "事件"
"The last seven days": "最近七天"
"Snoozed until {time}: {cause}": "已暂缓至 {time}：{cause}"
"On {name} since {time}.": "在 {name} 上，自 {time} 起。"
"Snooze for a day": "暂缓一天"
"Notices to {address} have not arrived since {time}. {cause}":
  "自 {time} 起，发往 {address} 的通知未送达。{cause}"
"{user} is working on it.": "{user} 正在处理。"
"Acknowledge": "认领"
"Webhook or Apprise address, for failures, drift and direct edits (optional)":
  "用于故障、差异和直接编辑的 Webhook 或 Apprise 地址（可选）"
"Acknowledged by": "认领人"
"Just before": "此前不久"
"Check every": "巡检间隔"
"Fix": "修复"
"Data no older than": "数据不早于"
"Notify": "通知"
"Snoozed until": "暂缓至"
"Stop watching": "停止监视"
"Notices that have not arrived": "未送达的通知"
"ongoing": "持续中"
"resolved": "已解决"
"being retried": "正在重试"
"watch": "监视"
"Watch dashboards": "监视仪表板"
"{open:# incident is|# incidents are} open, and {resolved:# is|# are} resolved.":
  "{open:#} 个事件未解决，{resolved:#} 个已解决。"
"List incidents": "列出事件"
"{name} has not been checked yet.": "{name} 尚未巡检。"
"Seen once, and becomes an incident if the next check sees it too: {cause}":
  "已发现一次，若下次巡检仍存在则成为事件：{cause}"
"Nothing is watched there, so no incident can be known. An admin can start a watch.":
  "那里没有监视，因此无法得知事件。管理员可以开启监视。"
"Undo that change": "撤销该变更"
"Take back that edit": "撤回该编辑"
"{name} is not watched.": "{name} 未受监视。"
"{name} is watched under somebody's own sign-in, so only they see its incidents.":
  "{name} 以某人的个人登录进行监视，因此只有此人能看到其事件。"
"{name} was last checked on {time:time}.": "{name} 上次巡检于 {time:time}。"
"“{text}” is not a duration of up to a year. Write it like 30m or 26h.":
  "“{text}”不是一年以内的时长。请写成 30m 或 26h。"
"This answer rests on no result. It is only the model's own word.": "此回答没有任何结果作为依据，只是模型自己的说法。"
"No result or message of this conversation gives {numbers}. Do not rely on it.":
  "本对话的结果和消息都得不出 {numbers}。请勿依赖。"
"Whatever the reply says, no change was applied for this request.": "无论回复怎么说，此请求没有应用任何变更。"
"The same call has failed twice in this turn, so it was not run again.": "同一调用在本轮已失败两次，因此不再运行。"
"The file cannot be read. Send it like data:;name=export.zip;base64,UEsDB…":
  "无法读取该文件。请按此格式发送：data:;name=export.zip;base64,UEsDB…"
"The model was too slow to read the tools' schemas.": "模型读取工具结构的速度太慢。"
"The model did not pick the right action from a menu either.": "模型也没有从菜单中选对操作。"
"The model picks the right action from a menu.": "模型能从菜单中选对操作。"
"A filter on the role {role} would also take rows from: {names}. Name only the user.":
  "给角色 {role} 加过滤还会减少这些人的行：{names}。请只指定用户。"
"These see all rows now, and will see only those of the filter: {names}.":
  "这些人现在能看到所有行，之后只能看到符合过滤条件的行：{names}。"
"It runs as {user}, who cannot open “{name}”.": "它以 {user} 的身份运行，而此人无法打开“{name}”。"
"“{name}” will fail. {cause}": "“{name}”将会失败。{cause}"
"{user} owns these alerts and reports, which may stop: {names}. Offboard them instead, to hand those over too.":
  "{user} 拥有的这些告警和报告可能会停止：{names}。建议改为办理离职交接，把它们一并转交。"
"{summary} What they send was not tried.": "{summary} 未检查它们发送的内容。"
"{summary} The log has a gap before {time:time}, so there may have been more views.":
  "{summary} 日志在 {time:time} 之前有缺口，实际浏览量可能更多。"
"{summary} These are stale too, but a report or a link leads to them: {names}.":
  "{summary} 这些看板也已闲置，但有报告或链接指向它们：{names}。"
"A filter that “{name}” set is gone, so it is paused. Set the filter again in Superset, and resume the report.":
  "“{name}”原先设置的筛选器已不存在，因此已暂停。请在 Superset 中重新设置后再恢复。"
"the tab “{name}”": "标签页“{name}”"
"the filter “{name}”": "筛选器“{name}”"
"“{name}” is paused, and loses {parts}. Set that again before you resume it.":
  "“{name}”处于暂停状态，并将失去{parts}。恢复之前请重新设置。"
"“{name}” would lose {parts}, and send something other than what was chosen. Only its owners can pause it: have them do so first.":
  "“{name}”将失去{parts}，发送的内容会与所选不同。只有其所有者能暂停它：请先让他们暂停。"
"“{name}” is paused, because it loses {parts} and would send something other than what was chosen. Set that again in Superset and resume it. An undo resumes it too.":
  "“{name}”将被暂停，因为它会失去{parts}，发送的内容会与所选不同。请在 Superset 中重新设置后再恢复。撤销此变更也会恢复它。"
"This removes or redirects filters of “{name}”: {filters}. A report that sets one would go out unfiltered, and the account may not list the reports of {target}. Give it “can read on ReportSchedule”.":
  "此变更会移除或改指“{name}”的筛选器：{filters}。设置了这些筛选器的报告将在未筛选的情况下发出，而该账号无权列出 {target} 的报告。请授予它“can read on ReportSchedule”。"
"It sets a filter or a tab that is gone, so Superset will not save it.":
  "它设置的筛选器或标签页已不存在，因此 Superset 不会保存它。"
"“{name}” sets filters of its present dashboard, and would go out unfiltered. Pause it in the same change, and choose its filters in Superset.":
  "“{name}”设置了其当前仪表板的筛选器，更改后将不经筛选就发送。请在同一变更中暂停它，并在 Superset 中选择其筛选器。"
"“{name}” would go out unfiltered, as a filter that it sets is gone or on another column. Set the filter again in Superset first.":
  "“{name}”将不经筛选就发送，因为它设置的筛选器已不存在或改用了其他列。请先在 Superset 中重新设置。"
"It goes out unfiltered, as a filter that it sets is gone or on another column. Set the filter again in Superset.":
  "它正在不经筛选就发送，因为它设置的筛选器已不存在或改用了其他列。请在 Superset 中重新设置。"
"These have been renamed or deleted since, so they do not get back what they had: {names}. To include one, give it its former name first.":
  "这些记录此后已被重命名或删除，因此不会恢复其原有内容：{names}。若要包含某条记录，请先改回其原名。"
"The tab that “{name}” sent is gone, so it will send the first.": "“{name}”原先发送的标签页已不存在，因此将发送第一个。"
"No plan is waiting to be confirmed. Press a button, or give a whole command.":
  "目前没有等待确认的计划。请点击按钮，或输入完整的命令。"
"Edits made in Superset": "在 Superset 中的编辑"
"Charts were broken on {name}, and have not been checked since an edit: {titles}.":
  "{name} 上这些看板曾有图表损坏，编辑之后尚未检查：{titles}。"
"Tick rows to act on them, or one to open it below.": "勾选多行以执行操作，或勾选一行在下方打开。"
"created": "创建"
"edited": "编辑"
"deleted": "删除"
"Charts that were broken at {time}:": "{time} 时损坏的图表："
"Correct the request": "修改请求"
"Use “{name}”": "使用“{name}”"
"The row filter is blank. Give a condition, or leave it out to give all rows.": "行过滤条件为空。请给出条件，或去掉它以开放所有行。"

# plan cards and getting started
"1. Connect your Supersets": "1. 连接您的 Superset"
"2. Map their databases": "2. 映射它们的数据库"
"3. See what Dashwarden can read": "3. 查看 Dashwarden 能读取什么"
"4. Take a first look": "4. 做第一次检查"
"A dashboard cannot be limited to roles, so whoever may read its datasets can open it. Variants cannot be kept apart by role.":
  "无法按角色限制仪表板，能读取其数据集的人都能打开它。也无法按角色隔离变体。"
"A look changes nothing. It runs each chart's query once, which may take minutes.":
  "检查不会更改任何内容。每个图表的查询会运行一次，可能需要几分钟。"
"A working connection": "可用的连接"
"Access to SQL Lab": "SQL Lab 的访问权限"
"Alerts and reports are neither checked nor repaired.": "不会检查或修复告警和报告。"
"All assets": "全部资产"
"Changes {things}.": "更改 {things}。"
"Create the missing roles": "创建缺少的角色"
"Creates {things}.": "创建 {things}。"
"Dashboards on these databases cannot be migrated until they are mapped: {names}.":
  "这些数据库映射之前，其上的仪表板无法迁移：{names}。"
"Dashboards that are open without signing in": "无需登录即可打开的仪表板"
"Dashboards that nobody views": "无人查看的仪表板"
"Deletes {things}.": "删除 {things}。"
"Each database has its counterpart in another environment.": "每个数据库在其他环境中都有对应项。"
"Each object": "每个对象"
"Failing alerts and reports": "失败的告警和报告"
"Getting started": "入门"
"Give each Superset a short name, such as dev or prod, and a service account with a password. Connecting changes nothing there.":
  "为每个 Superset 起一个简短的名称（如 dev 或 prod），并提供带密码的服务账号。连接不会更改其中任何内容。"
"Give the service account the role {role}.": "为服务账号授予 {role} 角色。"
"Go on to the Overview": "前往概览"
"Look at {name}": "检查 {name}"
"Looking at its flags and permissions…": "正在查看功能开关和权限…"
"Map databases": "映射数据库"
"No SQL can be run, and plans have no numbers for virtual datasets.": "无法运行 SQL，计划中也没有虚拟数据集的数字。"
"Nobody.": "没有人。"
"Nothing can be read.": "无法读取任何内容。"
"Only what the service account owns can be changed. Users, roles and row-level security cannot be read, and some dashboards and reports may be hidden.":
  "只能更改服务账号拥有的内容。无法读取用户、角色和行级安全规则，部分仪表板和报告可能不可见。"
"Open in Chat": "在聊天中打开"
"Open in Superset": "在 Superset 中打开"
"Plans cannot tell who gains or loses access. Users and roles cannot be changed, and datasets cannot be deleted.":
  "计划无法说明谁获得或失去访问权限。无法更改用户和角色，也无法删除数据集。"
"Switch it on under FEATURE_FLAGS in Superset's configuration.":
  "请在 Superset 配置的 FEATURE_FLAGS 中启用。"
"Tags are neither read nor set.": "不会读取或设置标签。"
"The checks found nothing.": "检查未发现问题。"
"The feature flag {name}": "功能开关 {name}"
"The role Admin": "Admin 角色"
"The security API": "安全 API"
"These roles are created with no members: {roles}. Until you add people to them on {target}, they open no dashboard, and a row-level security rule that filters their members filters nobody.":
  "这些角色创建时没有成员：{roles}。在 {target} 上添加人员之前，它们不会开放任何仪表板，针对其成员的行级安全规则也不会过滤任何人。"
"This asset is not known on {name}.": "{name} 上没有此资产的记录。"
"This is needed only to migrate dashboards, and so for a second environment.":
  "只有迁移仪表板时才需要，也就是有第二个环境之后。"
"What changes": "更改内容"
"What could go wrong": "可能的问题"
"What is missing": "缺少什么"
"What that costs": "影响"
"{count:# field was|# fields were} edited on the target": "目标环境中有 {count:#} 个字段被编辑过"
"{count:# item|# items}": "{count:#} 项"
"{count:# more warning|# more warnings}": "还有 {count:#} 条警告"
"{count:# object has|# objects have} to be fixed in Superset": "有 {count:#} 个对象需要在 Superset 中修复"
"{count:#} selected on {name}.": "已在 {name} 上选择 {count:#} 个。"
"{shown:#} of {total:#} shown.": "显示 {shown:#} 个，共 {total:#} 个。"
"Only the newest {count:#} are shown.": "仅显示最新的 {count:#} 条。"
"The turn has used its budget of {count:# model step|# model steps}. Retry to go on, or raise the budget in the conversation's settings.":
  "本轮已用完 {count:#} 个模型步骤的预算。请重试以继续，或在对话设置中提高预算。"
"For small models: the chat model picks a tool from a short menu, and an event agent fills in its arguments. Only messages and result summaries are kept.":
  "适用于小模型：聊天模型从简短的菜单中选择工具，事件智能体填写其参数。只保留消息和结果摘要。"
"Extracting tables…": "正在提取表格…"
"Reading the files…": "正在读取文件…"
"MMM D, YYYY, HH:mm": "YYYY年M月D日 HH:mm"
"The event log": "事件日志"
"Views and load times are not known, so unused dashboards cannot be found.":
  "无法得知浏览次数和加载时间，因此找不到无人使用的仪表板。"
"No flag or permission is missing.": "所需的功能开关和权限都已具备。"
"{title}. {name} is not valid: {cause}.": "{title}。{name} 无效：{cause}。"
"“{label}” ({name})": "“{label}”（{name}）"
"The {kind} “{name}” was edited in Superset on {time:time}.":
  "{kind}“{name}”于 {time:time} 在 Superset 中被编辑。"
"{who} edited the {kind} “{name}” in Superset on {time:time}.":
  "{who} 于 {time:time} 在 Superset 中编辑了{kind}“{name}”。"
"The databases of {names} have not been read.": "尚未读到 {names} 的数据库。"
"The database {database} is not mapped to one of {target}, and all of those are mapped to other databases. Leave out the dashboards that use it, or add a connection for it in Superset and map the two in Settings.":
  "数据库 {database} 没有映射到 {target} 的数据库，而那里的每个数据库都已对应别的数据库。请去掉使用它的仪表板，或在 Superset 中为它添加连接，再在设置中映射两者。"
"The database {database} is not mapped to one of {target}. Map it in Settings, or run {commands:this|whichever fits}: {commands}.":
  "数据库 {database} 没有映射到 {target} 的数据库。请在设置中映射，或运行合适的命令：{commands}。"
"It is attached. Apply it, if it is a release.": "已附加。如果是发布单，可以执行它。"
"This also opens {count:a dashboard|dashboards} that you did not name: {names}.":
  "这还会开放你没有指定的仪表板：{names}。"
"Each overall total is computed as before.": "每个总计的计算方式不变。"
"Undo: {title}": "撤销：{title}"
"Redo": "重做"
"{target} lacks its {roles:role|roles}: {roles}.": "{target} 上没有它的角色：{roles}。"
"{roles:It has|They have} to be created first.": "需要先创建角色。"
"A change of assets and access": "资产和访问权限的变更"
"None of your requests is waiting.": "你没有等待处理的请求。"
"Dashboards on {name} had {views:# view|# views} from {since:time} to {until:time}.":
  "从 {since:time} 到 {until:time}，{name} 上的仪表板共有 {views:# 次浏览}。"
"{summary} {count:#} of the {total:#} {count:was|were} not opened.":
  "{summary}{total:#} 个中有 {count:#} 个无人打开。"
"Views from {since:time} to {until:time}: {counts}.": "自 {since:time} 起的使用情况（截至 {until:time}）：{counts}。"
"Options": "选项"
"It is up to date.": "已是最新。"
"Give the environment a name, such as prod.": "请给环境起个名字，例如 prod。"
"{count:# request waits|# requests wait} for a decision.": "{count:# 个请求}等待决定。"
"Saving…": "正在保存…"
"Saved {name}. Its test is below the form.": "已保存 {name}。测试结果在表单下方。"
"dashboards: {names}": "仪表板：{names}"
"querying the datasets: {names}": "查询数据集：{names}"
"No model is configured, so only plain commands work. An admin can connect one in Settings → Model, or set LLM_BASE_URL, LLM_MODEL and LLM_API_KEY.":
  "未配置模型，因此只能使用简单命令。管理员可以在“设置 → 模型”中连接，或设置 LLM_BASE_URL、LLM_MODEL 和 LLM_API_KEY。"
"an assistant, over MCP": "助手（通过 MCP）"
"a pipeline": "流水线"
"The environment {name} was removed.": "环境 {name} 已被移除。"
"Keeps {count:# field|# fields} edited on the target": "保留在目标环境上编辑过的 {count:#} 个字段"
"No existing chart or dataset changes.": "现有的图表和数据集都不会改变。"
"Once confirmed, it is applied at {time}.": "确认后，将于 {time} 应用。"
"Once confirmed, it waits for the warehouse from {time} on.": "确认后，将从 {time} 起等待数据仓库就绪。"
"Once confirmed, it waits for the warehouse.": "确认后，将等待数据仓库就绪。"
"{target} is protected, so a failing chart rolls the change back.": "{target} 受保护，因此图表出错会导致变更回滚。"
"Tool refused": "工具调用被拒绝"
"Local account": "本地账户"
"“{name}” will show at most {count:# row|# rows}, and may lose some.": "“{name}”最多将显示 {count:#} 行，可能会少掉一些。"
"{name} has no alerts or reports.": "{name} 上没有告警或报告。"
"Big Number with Trendline": "带趋势线的数字"
"Big Number": "数字"
"Box Plot": "箱线图"
"Bubble Chart": "气泡图"
"Bullet Chart": "子弹图"
"Calendar Heatmap": "日历热力图"
"Chord Diagram": "弦图"
"Country Map": "国家地图"
"Area Chart": "面积图"
"Generic Chart": "通用图表"
"Bar Chart": "柱状图"
"Line Chart": "折线图"
"Scatter Plot": "散点图"
"Smooth Line": "平滑线"
"Stepped Line": "阶梯图"
"Funnel Chart": "漏斗图"
"Gantt Chart": "甘特图"
"Gauge Chart": "仪表图"
"Graph Chart": "关系图"
"Heatmap": "热力图"
"Histogram": "直方图"
"Horizon Chart": "地平线图"
"Mixed Chart": "混合图表"
"Parallel Coordinates": "平行坐标"
"Partition Chart": "分区图"
"Pie Chart": "饼图"
"Pivot Table": "透视表"
"Radar Chart": "雷达图"
"Nightingale Rose Chart": "南丁格尔玫瑰图"
"Sankey Chart": "桑基图"
"Sunburst Chart": "旭日图"
"Time-series Table": "时间序列表格"
"Tree Chart": "树状图"
"Treemap": "矩形树图"
"Waterfall Chart": "瀑布图"
"Word Cloud": "词云"
"World Map": "世界地图"
"Always filter by the time column": "始终按时间列过滤"
"Lasts": "持续时间"
"Order of columns": "列顺序"
"CSS": "CSS"
"Currency": "货币"
"Number format": "数字格式"
"Default URL": "默认 URL"
"Embedded on": "嵌入的站点"
"Autocomplete query predicate": "自动补全查询谓词"
"Autocomplete filters": "过滤器自动补全"
"Is filterable": "可过滤"
"Is dimension": "是维度"
"Is temporal": "是时间列"
"Layout": "布局"
"Added to the layout": "加入布局"
"Moved": "已移动"
"Removed from the layout": "移出布局"
"Resized": "已调整大小"
"Color scheme": "配色方案"
"Cross-filtering": "交叉过滤"
"Filter bar": "过滤器栏"
"Label colors": "标签颜色"
"Refresh frequency, s": "刷新频率（秒）"
"Order of filters": "过滤器顺序"
"Order of metrics": "指标顺序"
"Hours offset": "小时偏移"
"Annotation layers": "注释层"
"Dimensions": "维度"
"Series limit": "系列限制"
"Metric": "指标"
"Sort descending": "降序"
"Show legend": "显示图例"
"Show value": "显示值"
"Sort by metric": "按指标排序"
"Subtitle": "副标题"
"Chart type": "图表类型"
"X-axis": "X 轴"
"X-axis title": "X 轴标题"
"Y-axis format": "Y 轴格式"
"Y-axis title": "Y 轴标题"
"Datetime format": "日期时间格式"
"Saved query": "已保存的查询"
"Template parameters": "模板参数"
"Warning": "警告"
"Column {name}": "列 {name}"
"Metric {name}": "指标 {name}"
"Filter {name}": "过滤器 {name}"
"Row-level security rule {name}": "行级安全规则 {name}"
"Pin: {field}": "固定：{field}"
"Publish {names} on {target}": "在 {target} 上发布 {names}"
"Unpublish {names} on {target}": "在 {target} 上取消发布 {names}"
"Its type needs a metric in {path}, and it has none. Choose one in Superset.":
  "该图表类型需要在 {path} 中设置指标，但目前没有。请在 Superset 中选择一个。"
"“{name}” will not draw: its type needs a metric in {path}.": "“{name}”将无法显示：其类型需要在 {path} 中设置指标。"
"The new type of “{chart}” reads other settings than its present one. Open the chart in Superset afterwards.":
  "“{chart}”的新类型所用的设置与当前类型不同。之后请在 Superset 中打开该图表查看。"
"No edits were found on {name}.": "在 {name} 上未找到编辑。"
"{ref} has {count:# commit|# commits} of “{name}”.": "{ref} 中有 {count:# 个}“{name}”的提交。"
"Pin fields of {names} on {target}": "固定 {target} 上 {names} 的字段"
"Unpin fields of {names} on {target}": "取消固定 {target} 上 {names} 的字段"
"This replaces pinned values of “{name}”: {paths}.": "这将替换“{name}”的固定值：{paths}。"
