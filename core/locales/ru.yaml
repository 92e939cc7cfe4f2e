# Each key is an English template from the code. These translations are model-written.

# access
"“{text}” is not a time. Give a date such as 2026-01-31, or an age such as 7d.":
  "«{text}» — не время. Укажите дату, например 2026-01-31, или давность, например 7d."
"viewer": "наблюдатель"
"operator": "оператор"
"admin": "администратор"
"{user} has no active account. An admin can add or enable it.":
  "У {user} нет активной учётной записи. Администратор может создать или включить её."
"This needs the role {needed}, and {user} has the role {role}. Ask an admin.":
  "Нужна роль «{needed}», а у {user} роль «{role}». Обратитесь к администратору."
"An admin must confirm this.": "Это должен подтвердить администратор."
"An operator or an admin must confirm this.": "Подтвердить это должен оператор или администратор."
"{environment} is protected, so an admin must confirm this.":
  "Окружение {environment} защищено, поэтому подтвердить должен администратор."
"{environment} requires a second person (four eyes), so somebody other than {user} must confirm this.":
  "В {environment} действует правило четырёх глаз: подтвердить должен не {user}, а другой человек."
"Too many failed sign-ins. Try again in {minutes:# minute|# minutes}, or ask an admin to reset the password.":
  "Слишком много неудачных входов. Повторите через {minutes:# минуту|# минуты|# минут} или попросите администратора сбросить пароль."
"The user name or the password is wrong.": "Неверное имя пользователя или пароль."
"Another account is called {name} already. Ask an admin.":
  "Имя {name} уже занято другой учётной записью. Обратитесь к администратору."
"Your account has no role in Dashwarden. Ask an admin.":
  "У вашей учётной записи нет роли в Dashwarden. Обратитесь к администратору."
"Give the token a name, and make it valid for 1 to {count:# day|# days}.":
  "Дайте токену название и срок от 1 до {count:# дня|# дней|# дней}."
"There is no token {id}.": "Токена {id} нет."
"A user's token is missing, expired or revoked. Issue one in Settings.":
  "Токен пользователя не передан, истёк или отозван. Выпустите его в настройках."
"Service tokens are off. Set SERVICE_TOKEN_SECRET to turn them on.":
  "Сервисные токены выключены. Чтобы включить, задайте SERVICE_TOKEN_SECRET."
"The service secret is wrong.": "Сервисный секрет неверен."
"“{name}” cannot name a user. Use letters, digits and . @ + - _ without spaces.":
  "«{name}» не подходит для имени пользователя. Используйте буквы, цифры и . @ + - _ без пробелов."
"The user {name} exists already. Choose another name.":
  "Пользователь {name} уже есть. Выберите другое имя."
"The current password is wrong.": "Текущий пароль неверен."
"Use a password of at least {count:# character|# characters}.":
  "Пароль должен быть не короче {count:# символа|# символов|# символов}."
"{name} signs in through single sign-on, and has no password here.":
  "{name} входит через единый вход, и пароля здесь нет."
"There is no user {name}. Add them first.": "Пользователя {name} нет. Сначала добавьте его."
"{name} is the last admin. Make somebody else an admin first.":
  "{name} — последний администратор. Сначала назначьте другого."

# agent/conversation
"The model's answer was cut off. Ask for less at once.":
  "Ответ модели оборвался. Запросите меньше за раз."
"There is no conversation {id}. Look for it in History.": "Диалога {id} нет. Поищите его в истории."
"This conversation belongs to somebody else.": "Это чужой диалог."
"This conversation belongs to {owner}. You can only read it.":
  "Это диалог пользователя {owner}. Вам он доступен только для чтения."
"Give a title of 1 to {count:# character|# characters}.":
  "Дайте название длиной от 1 до {count:# символа|# символов|# символов}."
"Attached: {names}": "Вложения: {names}"
"This reply was cut off.": "Этот ответ оборван."
"Pages start at 1 and hold up to {count:# conversation|# conversations}.":
  "Страницы нумеруются с 1 и вмещают до {count:# диалога|# диалогов|# диалогов}."

# agent/model
"The model twice gave arguments that could not be read, so nothing was run. Please clarify what you want, naming the dashboard and the environment.":
  "Модель дважды выдала нечитаемые аргументы, поэтому ничего не выполнено. Уточните запрос, назвав дашборд и окружение."
"The conversation is too long for this model. Lower the memory budget in its settings and retry, or start a new conversation.":
  "Диалог слишком длинный для этой модели. Уменьшите объём памяти в его настройках и повторите или начните новый диалог."
"The model's server failed: {detail}. Retry in a moment.":
  "Сбой сервера модели: {detail}. Повторите чуть позже."
"The server for {model} answers.": "Сервер модели {model} отвечает."

# agent/modes
"The model's reply was empty. Retry, or put the request another way.":
  "Модель вернула пустой ответ. Повторите или сформулируйте запрос иначе."

# agent/router
"Routing is lexical: the embedding model has failed. See the server's log.":
  "Маршрутизация лексическая: модель эмбеддингов дала сбой. Подробности в журнале сервера."
"It has the form of {tool}, but nothing is called: {names}.":
  "По форме это {tool}, но ничего не называется так: {names}."
"It is a question, and a question never starts a write.":
  "Это вопрос, а вопрос никогда не запускает изменение."
"These words make it more than a plain request: {words}.":
  "Из-за этих слов это уже не простая просьба: {words}."
"No command template accounts for all of its words.":
  "Ни один шаблон команды не объясняет всех его слов."
"Routing is lexical: the embedding model is off, or the extra “embeddings” is not installed.":
  "Маршрутизация лексическая: модель эмбеддингов выключена или не установлено дополнение «embeddings»."
"Routing is lexical until the embedding model has loaded.":
  "Пока модель эмбеддингов не загрузилась, маршрутизация лексическая."
"This is not a router tuning ({cause}). Use a file exported here.":
  "Это не настройка маршрутизатора ({cause}). Возьмите файл, выгруженный здесь."
"There is no router version {number}.": "Версии маршрутизатора {number} нет."

# agent/turn
"The tool gave no answer within {seconds:# second|# seconds}. Ask for less at once, or raise the timeout in the conversation's settings.":
  "Инструмент не ответил за {seconds:#} с. Запросите меньше за раз или увеличьте тайм-аут в настройках диалога."
"The same request was already decided in this turn, so it was not repeated.":
  "По такому же запросу в этом ходе уже принято решение, поэтому он не повторён."
"The files are attached. No model is connected to read them, but you can open a preview, take dashboards from a column, or search them.":
  "Файлы приложены. Модель не подключена и прочитать их не может, но вы можете открыть предпросмотр, взять дашборды из столбца или искать по файлам."
"That is not a command that I know, and no model is connected to interpret it. One of these may be what you want.":
  "Такой команды я не знаю, а модель, которая могла бы её понять, не подключена. Возможно, вам нужно что-то из этого."
"The paused request could not be resumed, so nothing was changed. Plan it again.":
  "Приостановленный запрос не удалось продолжить, поэтому ничего не изменено. Запланируйте его заново."
"The turn was interrupted when its process stopped. Retry to go on.":
  "Ход прерван: его процесс остановился. Повторите, чтобы продолжить."
"Dashwarden met an unexpected {error}. The server's log has the details.":
  "В Dashwarden произошла непредвиденная ошибка {error}. Подробности — в журнале сервера."
"The call was cut off before it had a result.": "Вызов прерван до получения результата."
"A message can have up to {count:# character|# characters}. Send less at once.":
  "В сообщении может быть до {count:# символа|# символов|# символов}. Отправьте меньше за раз."
"The last turn did not fail, so there is nothing to retry.":
  "Последний ход завершился без ошибки, повторять нечего."
"This conversation is archived. Restore it to go on.":
  "Этот диалог в архиве. Восстановите его, чтобы продолжить."

# api
"{name} is not valid: {cause}.": "Недопустимое значение {name}: {cause}."
"Send the body as valid JSON, with Content-Type: application/json.":
  "Отправьте тело как корректный JSON с заголовком Content-Type: application/json."
"The database does not answer. Run `dashwarden doctor`.":
  "База данных не отвечает. Выполните `dashwarden doctor`."

# cli
"Standard input held no password. Pipe one in.":
  "В стандартном вводе нет пароля. Передайте его через конвейер."
"Give the password on standard input, with --password-stdin.":
  "Передайте пароль через стандартный ввод с флагом --password-stdin."
"{home} already has environments of your own. Start it with `dashwarden serve`, or set DASHWARDEN_HOME to a new folder for the demo.":
  "В {home} уже есть ваши окружения. Запустите `dashwarden serve` или укажите для демо новую папку в DASHWARDEN_HOME."
"(the one that you set)": "(тот, что вы задали)"
"Home": "Домашняя папка"
"Environments": "Окружения"
"{path} is writable and holds the key.": "Папка {path} доступна для записи, ключ на месте."
"Users": "Пользователи"
"Admins: {names}.": "Администраторы: {names}."
"No admin can sign in. Run `dashwarden user add NAME --role admin`.":
  "Нет администратора, который мог бы войти. Выполните `dashwarden user add NAME --role admin`."
"Audit log": "Журнал аудита"
"Its hash chain is intact.": "Цепочка хешей цела."
"It was altered at or before entry {id}. Compare it with a backup.":
  "Журнал изменён на записи {id} или раньше. Сравните его с бэкапом."
"Found at {path}.": "Найден: {path}."
"Not found. Install git to keep dashboards in version control.":
  "Не найден. Установите git, чтобы хранить версии дашбордов."
"This connection allows DML. Dashwarden refuses SQL that writes, but only a read-only database account is a guarantee. Use one, or turn off “Allow DDL and DML” in Superset.":
  "Это подключение разрешает DML. Dashwarden не выполняет изменяющий SQL, но гарантию даёт только учётная запись базы с правами лишь на чтение. Используйте такую или выключите «Allow DDL and DML» в Superset."
"Being applied, or waiting for their environment to answer again: {ids}.":
  "Применяются или ждут, пока окружение снова ответит: {ids}."
"Changes": "Изменения"
"None is left half done.": "Незавершённых нет."
"Conversation: {id}": "Диалог: {id}"
"To go ahead: dashwarden confirm {id}": "Чтобы продолжить: dashwarden confirm {id}"
"Add to --args of `dashwarden tool {tool}`: {names}.":
  "Добавьте в --args команды `dashwarden tool {tool}`: {names}."
"Change: {id}": "Изменение: {id}"
"Other dashboards affected: {titles}.": "Затронуты другие дашборды: {titles}."
"Cannot listen on {host} port {port}: {cause}. Choose another with --port.":
  "Не удаётся занять порт {port} на {host}: {cause}. Укажите другой через --port."

# cli/commands
"The message is empty. Say what you want done.": "Сообщение пустое. Напишите, что нужно сделать."
"Saved {name}.": "Сохранено: {name}."
"{first} and {second} now correspond.": "{first} и {second} теперь сопоставлены."
"Copied {count:# row|# rows}. The SQLite file is left as it was.":
  "{count:Скопирована # строка|Скопированы # строки|Скопировано # строк}. Файл SQLite не изменён."
"{path} must be a JSON object with lists of environments, dashboards and datasets.":
  "{path} должен быть JSON-объектом со списками environments, dashboards и datasets."
"Line {number} must be a JSON object with the text in “q”.":
  "Строка {number} должна быть JSON-объектом с текстом в «q»."
"Dashwarden is at {url}": "Dashwarden открыт по адресу {url}"
"--args must be a JSON object, such as {example}.":
  "В --args нужен объект JSON, например {example}."
"Added the user {name}.": "Пользователь {name} добавлен."
"Give either a file that has headers in it, or --no-headers.":
  "Укажите либо файл с заголовками, либо --no-headers."
"Nothing was removed. To go ahead, add --yes.": "Ничего не удалено. Чтобы удалить, добавьте --yes."
"Remove {name}?": "Удалить {name}?"

# core
"“{text}” must be two names with a colon between, such as dev:examples.":
  "Вместо «{text}» нужны два имени через двоеточие, например dev:examples."
"“{name}”": "«{name}»"
"Cannot use {path}: {cause}. Set DASHWARDEN_HOME to a folder you can write to.":
  "Не удаётся использовать {path}: {cause}. Укажите в DASHWARDEN_HOME папку, доступную для записи."
"The setting {name} is not valid: {cause}. Correct it in the environment or .env.":
  "Недопустимое значение {name}: {cause}. Исправьте его в переменных окружения или в .env."
"A stored password was encrypted with another key. Put the original {path} back, or enter the password again in Settings.":
  "Сохранённый пароль зашифрован другим ключом. Верните исходный файл {path} или заново введите пароль в настройках."
"The key in {path} is damaged. Restore it from a copy.":
  "Ключ в {path} повреждён. Восстановите его из копии."

# db
"DATABASE_URL must look like postgresql://user:password@host/name. Leave it unset to use SQLite.":
  "DATABASE_URL должен иметь вид postgresql://user:password@host/name. Чтобы использовать SQLite, не задавайте его."
"Dashwarden cannot use its database at {url}: {cause}. Check DATABASE_URL and DASHWARDEN_HOME, and that the database is up.":
  "Dashwarden не может работать со своей базой {url}: {cause}. Проверьте DATABASE_URL, DASHWARDEN_HOME и что база запущена."
"A console or a command is still running. Stop it first.":
  "Консоль или команда ещё работает. Сначала остановите её."
"Set DATABASE_URL to the new PostgreSQL database first.":
  "Сначала укажите в DATABASE_URL новую базу PostgreSQL."
"{path} holds no SQLite database. Check DASHWARDEN_HOME.":
  "В {path} нет базы SQLite. Проверьте DASHWARDEN_HOME."
"The PostgreSQL database has been used already. Create an empty one for the move.":
  "Этой базой PostgreSQL уже пользовались. Создайте для переезда пустую."
"Another process has taken this work over.": "Эту работу перехватил другой процесс."

# db/migrations
"The database has format {stored}, and this release reads up to {newest}. Upgrade Dashwarden.":
  "У базы данных формат {stored}, а эта версия читает форматы до {newest}. Обновите Dashwarden."

# documents
"That needs more than the {most} MB of memory allowed. Try a smaller part of it.":
  "Для этого нужно больше разрешённых {most} МБ памяти. Попробуйте с частью поменьше."
"That ended unexpectedly ({cause}). The server's log has the details.":
  "Обработка неожиданно прервалась ({cause}). Подробности в журнале сервера."
"That took more than the {seconds:# second|# seconds} allowed. Try a smaller part of it.":
  "Это заняло больше разрешённых {seconds:#} с. Попробуйте с частью поменьше."
"This type of file is unsupported. Save it as one of these: {types}.":
  "Этот тип файла не поддерживается. Сохраните его в одном из форматов: {types}."
"The file is too large: the limit is {most} MB. Split it into smaller files.":
  "Файл слишком велик: предел {most} МБ. Разбейте его на несколько файлов."
"text or an unknown format": "текст или неизвестный формат"
"The file is mislabelled: it is named .{extension}, but its content is {found}. Correct its extension, or save it again in that format.":
  "Расширение не соответствует файлу: он назван .{extension}, а внутри {found}. Исправьте расширение или сохраните файл в этом формате заново."
"The file is corrupt or incomplete ({cause}). Save or download it again.":
  "Файл повреждён или неполон ({cause}). Сохраните или скачайте его заново."
"The file is encrypted with a password. Save a copy without one, and attach that.":
  "Файл зашифрован паролем. Сохраните копию без пароля и приложите её."
"The file is empty. Check that it was saved or exported in full.":
  "Файл пуст. Проверьте, что он сохранён или выгружен полностью."
"The file has more than {most:# cell|# cells}. Split it into smaller files.":
  "В файле больше {most:# ячейки|# ячеек|# ячеек}. Разделите его на файлы поменьше."
"Cannot open {path}: {cause}. Check the path.":
  "Не удаётся открыть {path}: {cause}. Проверьте путь."
"line {number}": "строка {number}"
"row {number}": "строка {number}"
"The stored file is gone. Attach it again, and check that all servers share DASHWARDEN_HOME.":
  "Сохранённый файл пропал. Приложите его снова и проверьте, что у всех серверов общий DASHWARDEN_HOME."
"{name}: {cause}": "{name}: {cause}"
"Page {number}": "Страница {number}"
"{title} (hidden)": "{title} (скрыт)"
"{rows:# row|# rows}, {columns:# column|# columns}":
  "{rows:# строка|# строки|# строк}, {columns:# столбец|# столбца|# столбцов}"
"image, {width} × {height}": "изображение, {width} × {height}"
"{count:# page|# pages}": "{count:# страница|# страницы|# страниц}"
"no text": "нет текста"
"{tables:# table|# tables}, {rows:# row|# rows}":
  "{tables:# таблица|# таблицы|# таблиц}, {rows:# строка|# строки|# строк}"
"{count:# character|# characters}": "{count:# символ|# символа|# символов}"
"No file here has a table. Search without SQL.": "Ни в одном из файлов нет таблиц. Ищите без SQL."
"{cause} The tables: {tables}.": "{cause} Таблицы: {tables}."
"There is no file {name} here. The files: {files}.": "Здесь нет файла {name}. Есть: {files}."
"nothing": "ничего"
"Give exactly one SELECT statement. Files are read-only.":
  "Укажите ровно один запрос SELECT. Файлы доступны только для чтения."
"The query failed: {detail}.": "Запрос не выполнен: {detail}."
"Superset ended the query as “{status}”. Try again, or narrow it.":
  "Superset завершил запрос со статусом «{status}». Повторите или сузьте его."
"{name} is set to run queries asynchronously, but has no results backend. The SQL is not the cause. In Superset, set RESULTS_BACKEND, or turn off SQLLAB_FORCE_RUN_ASYNC and the database's “Asynchronous query execution”.":
  "{name} настроен выполнять запросы асинхронно, но у него нет хранилища результатов. Дело не в SQL. Задайте в Superset RESULTS_BACKEND либо выключите SQLLAB_FORCE_RUN_ASYNC и «Asynchronous query execution» у базы данных."
"No worker of {name} took the query. The SQL is not the cause. Check Superset's Celery workers and their broker.":
  "Ни один обработчик {name} не взял запрос. Дело не в SQL. Проверьте обработчики Celery в Superset и их брокер."
"A message can have up to {most:# file|# files}. Send fewer at once.":
  "К сообщению можно приложить до {most:# файла|# файлов|# файлов}. Отправьте меньше за раз."
"{name} has no text that could be searched.": "В {name} нет текста, по которому можно искать."
"That file is no longer stored. Attach it again.":
  "Этот файл больше не хранится. Приложите его снова."

# documents/readers
"In {columns}, “{cell}” was read as {value}.": "{columns}: «{cell}» прочитано как {value}."
"Ambiguous in {columns}: “{cell}” was read as {value}, and could mean {rival}.":
  "Неоднозначность в {columns}: «{cell}» прочитано как {value}, но может означать {rival}."
"{column} is kept as text, because of {count:# cell|# cells} such as “{cell}”.":
  "Столбец {column} оставлен текстовым из-за {count:# ячейки|# ячеек|# ячеек} вида «{cell}»."
"In {column}, {count:# cell|# cells} such as “{cell}” {count:counts|count} as empty.":
  "В столбце {column} {count:# ячейка|# ячейки|# ячеек} вида «{cell}» {count:считается пустой|считаются пустыми|считаются пустыми}."
"The file names no encoding. It was read as {encoding}.":
  "В файле не указана кодировка. Он прочитан как {encoding}."
"The file is not valid {encoding}. Choose another encoding.":
  "Файл не читается как {encoding}. Выберите другую кодировку."
"The file is binary or corrupt, not text in a known encoding. Check its extension, or save it as UTF-8.":
  "Файл двоичный или повреждён: это не текст в известной кодировке. Проверьте расширение или сохраните его в UTF-8."
"comma": "запятая"
"semicolon": "точка с запятой"
"tab": "табуляция"
"vertical bar": "вертикальная черта"
"none": "нет"
"More than one separator fits, so the {separator} was chosen.":
  "Подходит несколько разделителей. Выбрано: {separator}."
"The quotation mark on line {line} is not closed, so all were read as plain text.":
  "Кавычка в строке {line} не закрыта, поэтому все кавычки прочитаны как обычный текст."
"Row {row} was read as units.": "Строка {row} прочитана как единицы измерения."
"From row {row} on are totals or remarks, not counted as rows.":
  "Начиная со строки {row} идут итоги или примечания, они не считаются строками данных."
"A table has more than {most:# column|# columns}. Remove some.":
  "В таблице больше {most:# столбца|# столбцов|# столбцов}. Удалите часть из них."
"No header was found, so the columns are numbered.":
  "Заголовок не найден, поэтому столбцы пронумерованы."
"Row {row} was read as the header.": "Строка {row} прочитана как заголовок."
"{count:# row looks like a subtotal|# rows look like subtotals}, which a sum would count too.":
  "{count:# строка похожа|# строки похожи|# строк похожи} на промежуточные итоги, которые тоже попадут в сумму."
"These rows total others, and are not counted as rows: {rows}.":
  "Эти строки подводят итог другим и не считаются строками: {rows}."
"{count:# row repeats the header, and is|# rows repeat the header, and are} not counted.":
  "{count:# строка повторяет заголовок и не учитывается|# строки повторяют заголовок и не учитываются|# строк повторяют заголовок и не учитываются}."
"{count:# formula has|# formulas have} no saved result, and {count:was|were} read as empty. Open the file in a spreadsheet program and save it to compute them.":
  "{count:# формула без сохранённого результата прочитана как пустая|# формулы без сохранённого результата прочитаны как пустые|# формул без сохранённого результата прочитаны как пустые}. Чтобы вычислить их, откройте файл в табличном редакторе и сохраните."
"The file has more than {most:# page|# pages}. Split it into smaller files.":
  "В файле больше {most:# страницы|# страниц|# страниц}. Разделите его на файлы поменьше."
"This PDF has no text, so it is probably a scan. Run OCR on it first.":
  "В этом PDF нет текста: вероятно, это скан. Сначала распознайте его (OCR)."
"Pages with no text, which may be scans: {pages}.": "Страницы без текста, возможно сканы: {pages}."
"Time ran out, so tables from page {page} on are missing. Attach those pages as a file of their own.":
  "Время вышло, поэтому таблиц начиная со страницы {page} нет. Приложите эти страницы отдельным файлом."
"Its tables could not be read ({cause}).": "Таблицы прочитать не удалось ({cause})."
"No ruled tables were found.": "Разлинованных таблиц не найдено."
"The image has more than {most:# pixel|# pixels}. Scale it down.":
  "В изображении больше {most:# пикселя|# пикселей|# пикселей}. Уменьшите его."
"The file is not valid JSON ({cause}). Correct it, or attach it as .txt.":
  "Файл не является корректным JSON ({cause}). Исправьте его или приложите как .txt."
"The file is nested more than {most:# level|# levels} deep. Flatten it, or attach it as .txt.":
  "В файле больше {most:# уровня|# уровней|# уровней} вложенности. Упростите его или приложите как .txt."
"The file unpacks to more than {most} MB. Split it into smaller files.":
  "После распаковки файл занимает больше {most} МБ. Разбейте его на несколько файлов."

# ops/assets
"saved again": "сохранён заново"
"rearranged": "переставлено"
"These files are not in format {known}, going by {file}. If a newer Dashwarden wrote them, upgrade this one.":
  "Судя по {file}, эти файлы не в формате {known}. Если их записала более новая версия Dashwarden, обновите эту."
"another file has the same UUID": "у другого файла тот же UUID"
"it holds no fields": "в нём нет полей"
"these fields are missing or wrong: {fields}": "эти поля отсутствуют или неверны: {fields}"
"a field has the wrong shape": "у одного из полей неверная структура"
"The file {path} cannot be used: {cause}. Correct it.":
  "Файл {path} нельзя использовать: {cause}. Исправьте его."

# ops/backups
"It holds no row-level security rules, because Dashwarden's account on {name} may not read them. Make that an admin, and back up again.":
  "В ней нет правил доступа к строкам: учётной записи Dashwarden на {name} нельзя их читать. Сделайте её администратором и повторите копирование."
"A newer Dashwarden wrote the backup {id}. Upgrade this one.":
  "Бэкап {id} записан более новой версией Dashwarden. Обновите эту."
"The backup {id} is damaged: it cannot be read, or does not match its checksums. Use another one, or put an intact copy at {path}.":
  "Бэкап {id} повреждён: он не читается или не совпадает с контрольными суммами. Возьмите другой или положите исправную копию в {path}."
"Restore {dashboards} on {target} from the backup of {time:time}":
  "Восстановить {dashboards} на {target} из резервной копии от {time:time}"
"{user} took this backup of {environment} on {time:time}.":
  "Бэкап {environment} сделан пользователем {user}, {time:time}."
"backup {id}": "бэкап {id}"
"The chart “{chart}” has lost its dataset, so its dashboards can be restored only without it. Give it a dataset, and back up again.":
  "График «{chart}» потерял датасет, поэтому его дашборды можно восстановить только без него. Назначьте датасет и сделайте бэкап заново."
"The backup would not have been restorable, so it was not kept. Somebody may have been editing meanwhile: try again.":
  "Из этого бэкапа нельзя было бы восстановиться, поэтому он не сохранён. Возможно, кто-то вносил правки в это время: повторите."
"There is no backup {id}. List the backups to see their ids.":
  "Бэкапа {id} нет. Идентификаторы есть в списке бэкапов."
"The backup cannot be written to {folder}: {cause}. Check that the disk has room.":
  "Не удаётся записать бэкап в {folder}: {cause}. Проверьте свободное место на диске."
"These were edited while the backup was taken, so it may hold parts of two states: {names}. Back up again when nobody is editing.":
  "Пока создавался бэкап, эти объекты правили, поэтому в нём могут смешаться два состояния: {names}. Повторите, когда никто не вносит правок."
"{target} may have been another server when this backup was taken. What exists there keeps its owners and roles, and what is created gets them by name.":
  "Когда делался этот бэкап, {target} мог быть другим сервером. Существующие объекты сохранят владельцев и роли, а созданные получат их по именам."

# ops/changes
"Another change is still being applied there. Try again later.":
  "Там ещё применяется другое изменение. Повторите позже."
"A change is being applied there right now. Wait for it to end.":
  "Там сейчас применяется изменение. Дождитесь его завершения."
"{user} gave up on learning how this change ended. Part of it may be on the target: undo it, or compare the environments.":
  "{user} больше не ждёт исхода этого изменения. Оно могло примениться частично: отмените его или сравните окружения."
"Change {id} has already finished.": "Исход изменения {id} уже известен."
"Dashwarden met an unexpected {error}.": "В Dashwarden возникла непредвиденная ошибка {error}."
"The change was interrupted.": "Изменение было прервано."
"It is not known yet how change {id} ended. {cause} Once the target answers, Dashwarden finishes or rolls back that change before it makes any other there.":
  "Пока неизвестно, чем закончилось изменение {id}. {cause} Когда окружение ответит, Dashwarden выяснит это, прежде чем менять там что-либо ещё."
"The change failed, and the target could not be put back in full. Cause: {cause} Correct this by hand: {leftover}":
  "Изменение не удалось, и вернуть окружение полностью не получилось. Причина: {cause} Исправьте вручную: {leftover}"
"The change was rolled back, and the target is as it was. Cause: {cause}":
  "Изменение откачено, окружение осталось прежним. Причина: {cause}"
"There is no change {id}. The Changes page lists them all.":
  "Изменения {id} нет. Все они перечислены на странице «Изменения»."
"The stored plan of change {id} was altered. Plan it again.":
  "Сохранённый план изменения {id} был подменён. Составьте план заново."
"Change {id} has not finished yet. See the Changes page.":
  "Исход изменения {id} пока неизвестен. См. страницу «Изменения»."
"Change {id} left nothing behind, so there is nothing to undo.":
  "Изменение {id} ничего не оставило, отменять нечего."
"Change {id} was already undone by {user}, in change {undo}. To bring it back, undo that one.":
  "Изменение {id} уже отменено пользователем {user} в изменении {undo}. Чтобы вернуть его, отмените то изменение."
"{user} has not applied any change yet. To undo somebody else's, give its id from the Changes page.":
  "У {user} ещё нет применённых изменений. Чтобы отменить чужое, укажите его id со страницы «Изменения»."
"The call was interrupted, and has no result. Make it again.":
  "Вызов был прерван и не дал результата. Повторите его."
"{summary} One request was never answered. For a day, Dashwarden watches for it and takes back what it does.":
  "{summary} Один запрос остался без ответа. В течение суток Dashwarden следит за ним и отменит то, что он сделает."
"The change was rolled back, but one of its requests seems to have taken effect later: {leftover} Unless somebody meant that, undo this change.":
  "Изменение откатили, но один из его запросов, похоже, выполнился позже: {leftover} Если это не сделано намеренно, отмените это изменение."
"The change was rolled back. One of its requests took effect later, and was taken back too.":
  "Изменение откатили. Один из его запросов выполнился позже и тоже был отменён."
"{name} kept being changed while it was read. Try again later.":
  "Среда {name} всё время менялась во время чтения. Повторите позже."
"Change {id} has not finished yet, so {name} may hold half of it. See the Changes page.":
  "Исход изменения {id} ещё не известен, поэтому в {name} может быть только его часть. См. страницу «Изменения»."
"Change {id} is older than the present address of {name}, so it is not known which server it was for.":
  "Изменение {id} старше нынешнего адреса {name}, поэтому неизвестно, для какого сервера оно было."
"Change {id} was for another server than the one that {name} is now.":
  "Изменение {id} было для другого сервера, а не для того, которым {name} является сейчас."
"Change {id} was for {name}, which has been removed.":
  "Изменение {id} было для окружения {name}, которое удалено."
"The change was rolled back, but one request was never answered. {user} stopped watching for it, so it may still take effect unnoticed.":
  "Изменение откачено, но один запрос остался без ответа. По решению {user} он больше не отслеживается и может выполниться незаметно."
"{cause} It cannot be undone. Restore a backup, or migrate again, instead.":
  "{cause} Отменить его нельзя. Восстановите бэкап или повторите перенос."
"{cause} Part of it may have been applied there.": "{cause} Часть его могла быть там применена."

# ops/checks
'This filter cannot list its choices: {cause}': 'Этот фильтр не может получить свои значения: {cause}'
This filter has lost its dataset. Give it one, or remove it.: Этот фильтр потерял датасет. Назначьте ему датасет или удалите его.
"It was deleted or unlinked, and the dashboard shows an error instead. Restore it, or remove it from the layout in Superset.":
  "Он удалён или отвязан, и вместо него дашборд показывает ошибку. Восстановите его или уберите из макета в Superset."
"It has no dataset. Choose one in Superset.": "У него нет датасета. Выберите датасет в Superset."
"No query can be built for this chart of type {type}. Open it in Superset.":
  "Для графика типа {type} не удаётся построить запрос. Откройте его в Superset."
"Its query got no answer in time. Open the chart in Superset.":
  "Запрос не получил ответа вовремя. Откройте график в Superset."
"It filters on what its dataset does not have: {names}.":
  "Фильтр ссылается на то, чего нет в датасете: {names}."
"Its query took {seconds:# second|# seconds}.": "Запрос занял {seconds:#} с."
"Its query returns no data.": "Запрос не возвращает данных."
"Its type, {type}, is retired, and this Superset cannot draw it. Convert it with `superset migrate-viz`, or choose another type.":
  "Его тип, {type}, больше не поддерживается, и этот Superset не может его нарисовать. Преобразуйте график командой `superset migrate-viz` или выберите другой тип."
"Its query returns data.": "Запрос возвращает данные."

# ops/environments
"{name} needs your own Superset sign-in. Enter it in Settings, under My account.":
  "Для {name} нужен ваш собственный вход в Superset. Укажите его в настройках, на вкладке «Моя учётная запись»."
"“{name}” cannot name an environment. Use one word of up to 40 letters, digits, dots, dashes or underscores, such as prod.":
  "«{name}» не подходит для имени окружения. Нужно одно слово до 40 знаков из букв, цифр, точек, дефисов и подчёркиваний, например prod."
"A new environment needs an address, a user name and a password.":
  "Для нового окружения нужны адрес, имя пользователя и пароль."
"The address must look like https://superset.example.com, with no user name or password in it.":
  "Адрес должен иметь вид https://superset.example.com, без имени пользователя и пароля."
"The sign-in provider must be one of: {known}.": "Способ входа должен быть одним из: {known}."
"The CA certificate cannot be read. Give PEM text, from its BEGIN line to its END.":
  "Сертификат УЦ не читается. Укажите текст PEM от строки BEGIN до строки END."
"Superset {version} answers, and the sign-in works. It has {count:# dashboard|# dashboards}.":
  "Superset {version} отвечает, вход работает. В нём {count:# дашборд|# дашборда|# дашбордов}."
"Model": "Модель"
"{url} is up to date.": "База {url} в актуальном формате."
"Store": "Хранилище"
"Superset can reach this database.": "Эта база данных доступна из Superset."
"Name databases of two different environments, such as dev:sales prod:sales.":
  "Укажите базы двух разных окружений, например dev:sales prod:sales."
"Two schemas or catalogs cannot map to the same one. Give each its own.":
  "Две схемы или два каталога нельзя сопоставить с одним и тем же. Укажите каждому свой."
"{side} is not mapped. Settings lists the mappings.":
  "{side} ни с чем не сопоставлена. Список сопоставлений — в настройках."
"{environment} has no database {name}. It has: {known}.":
  "На {environment} нет базы данных {name}. Есть: {known}."
"Give your Superset user name and password.": "Укажите своё имя пользователя и пароль в Superset."
"No environment is connected yet. Add one in Settings or with `dashwarden env add`.":
  "Окружений пока нет. Добавьте окружение в настройках или командой `dashwarden env add`."
"There is no environment {name}. Use one of: {known}.": "Окружения {name} нет. Есть такие: {known}."
"There is an environment {name} already. Choose another name.":
  "Окружение {name} уже есть. Выберите другое имя."
"Banners stay behind on the earlier server, where they neither start nor end: {titles}.":
  "Баннеры остаются на прежнем сервере и там не появятся и не исчезнут: {titles}."
"Change {id} on {name} has not finished yet, and nothing shows that the new address is the same server. Wait for it, or stop waiting on the Changes page.":
  "Исход изменения {id} на {name} ещё не установлен, и ничто не подтверждает, что по новому адресу тот же сервер. Дождитесь исхода или прекратите ожидание на странице «Изменения»."
"Dashwarden needs the header {name} for Superset itself. Have the gateway read another one, such as Proxy-Authorization.":
  "Заголовок {name} нужен Dashwarden для самого Superset. Настройте шлюз на другой, например Proxy-Authorization."
"Earlier changes cannot be undone here, and earlier plans cannot be applied. Earlier backups give their owners and roles only to what they create. Mappings and schedules now apply to this server: check them.":
  "Прежние изменения здесь нельзя отменить, а прежние планы — применить. Прежние бэкапы задают владельцев и роли только тому, что создают. Сопоставления и расписания теперь относятся к этому серверу: проверьте их."
"Line {number} of the extra headers must look like X-Gateway-Key: value, with only Latin letters, digits and dashes in the name.":
  "Строка {number} дополнительных заголовков должна иметь вид X-Gateway-Key: значение, а имя — состоять из латинских букв, цифр и дефисов."
"Nothing shows that this is the server that {name} was, so it counts as another. If that is a mistake, put the earlier address back.":
  "Ничто не подтверждает, что это прежний сервер {name}, поэтому он считается другим. Если это ошибка, верните прежний адрес."
"Somebody else has just edited this environment. Look again, and retry.":
  "Это окружение только что изменил кто-то другой. Посмотрите ещё раз и повторите."
"The extra headers may have up to {count:# character|# characters} in all.":
  "В дополнительных заголовках может быть всего до {count:# символа|# символов|# символов}."
"The extra headers of {name} go only to {url}. Along with the new address, enter them again or remove them.":
  "Дополнительные заголовки {name} отправляются только на {url}. Вместе с новым адресом введите их заново или удалите."
"The extra headers of {name} were encrypted with another key. Put the original key back, or enter them again in Settings.":
  "Дополнительные заголовки {name} зашифрованы другим ключом. Верните исходный ключ или введите их заново в настройках."
"The header on line {number} needs a value of printable ASCII characters. Copy it again.":
  "Заголовку в строке {number} нужно значение из печатных знаков ASCII. Скопируйте его заново."
"The header {name} is given twice. Keep one of them.":
  "Заголовок {name} указан дважды. Оставьте один."
"These users must enter their own sign-in again: {users}.":
  "Этим пользователям нужно заново указать свой вход: {users}."
"This address does not let Dashwarden in, so for now it counts as another server. Correct it, or save {name} again once it does, and Dashwarden checks again.":
  "По этому адресу Dashwarden не может войти, поэтому пока он считается другим сервером. Исправьте адрес или сохраните {name} ещё раз, когда вход заработает, и Dashwarden проверит заново."
"This is a server that {name} was before. Changes made there can be undone again.":
  "Это один из прежних серверов {name}. Сделанные на нём изменения снова можно отменять."
"This is the same server, so changes to {name} can still be undone.":
  "Это тот же сервер, поэтому изменения на {name} по-прежнему можно отменять."

# ops/git
The commit {commit} was not made here.: Коммит {commit} сделан не здесь.
"The branch {name} exists already. Choose another name.":
  "Ветка {name} уже есть. Выберите другое имя."
"Created the branch {name} at {commit}.": "Ветка {name} создана от {commit}."
"{source} has no dashboards to commit.": "На {source} нет дашбордов для коммита."
"Commit {dashboards} from {source} to the branch {branch}":
  "Коммит {dashboards} из {source} в ветку {branch}"
"This also undoes later commits' edits to: {names}.":
  "Будут отменены и правки из более поздних коммитов: {names}."
"Message: {message}": "Сообщение: {message}"
"The branch {branch} is new, and starts from main.": "Ветка {branch} новая и начнётся от main."
"These files in {folder} have edits: {files}. Commit or discard them first.":
  "В {folder} есть правки в файлах: {files}. Сначала закоммитьте или отмените их."
"In {ref}, “{name}” needs files that are not there: {uuids}. Commit it again.":
  "В {ref} для «{name}» не хватает файлов: {uuids}. Закоммитьте его заново."
"Deploy {dashboards} from {ref} ({commit}) to {target}":
  "Деплой {dashboards} из {ref} ({commit}) на {target}"
"The branch {branch} has new commits since the plan was made. Plan again.":
  "Ветка {branch} изменилась после составления плана. Составьте план заново."
"The commit is not on the branch {branch}.": "Коммита нет в ветке {branch}."
"Committed as {commit} on {branch}.": "Коммит {commit} создан в ветке {branch}."
"{saved} Warning: {problem}": "{saved} Внимание: {problem}"
"The repository is empty. Commit a dashboard first.":
  "Репозиторий пуст. Сначала закоммитьте дашборд."
"{ref} has {count:# commit|# commits}.": "В {ref} {count:# коммит|# коммита|# коммитов}."
"{summary} The newest {count:#} are listed.":
  "{summary} {count:Показан последний #|Показаны последние #|Показаны последние #}."
"{summary} {count:# object|# objects} on {environment} {count:differs|differ} from it.":
  "{summary} На {environment} от этого {count:отличается # объект|отличаются # объекта|отличаются # объектов}."
"The diff is cut short. `git show {commit}` has all of it.":
  "Дифф показан не полностью. Целиком: `git show {commit}`."
"git failed: {cause}.": "Ошибка git: {cause}."
"The git program is not installed on this server. Install it and try again.":
  "На этом сервере не установлен git. Установите его и повторите."
"The remote cannot be read: {cause}. Check the address and its credentials.":
  "Удалённый репозиторий не читается: {cause}. Проверьте адрес и учётные данные."
"The remote cannot be fetched, so this may be behind it: {cause}.":
  "Не удалось получить данные из удалённого репозитория, локальный может отставать: {cause}."
"The branch {branch} and the remote's have diverged. Merge origin/{branch} in {folder}.":
  "Ветка {branch} разошлась с удалённой. Выполните слияние origin/{branch} в {folder}."
"It is saved here, but was not pushed: {cause}. The next commit to {branch} tries again.":
  "Сохранено локально, но не отправлено: {cause}. Следующий коммит в {branch} повторит отправку."
"There is no branch, tag or commit “{ref}”. Branches: {known}.":
  "Нет ветки, тега или коммита «{ref}». Ветки: {known}."
"“{name}” cannot name a branch. Use a name like feature/filters.":
  "«{name}» не подходит для имени ветки. Пример имени: feature/filters."
"Git cannot have a branch {name} beside {other}. Choose another name.":
  "В git не может быть ветки {name} рядом с {other}. Выберите другое имя."
"Git's index is locked. Unless git is running, delete {file}.":
  "Индекс git заблокирован. Если git сейчас не работает, удалите {file}."
"The files in {folder} were not updated.": "Файлы в {folder} не обновились."
"The commit is still on the branch {branch}.": "Коммит всё ещё в ветке {branch}."
"The branch {branch} is behind the remote's, and cannot follow it: {cause}.":
  "Ветка {branch} отстаёт от удалённой и не может её догнать: {cause}."

# ops/housekeeping
"Name exactly one dashboard to copy.": "Укажите ровно один дашборд для копирования."
"Copy “{dashboard}” as “{title}” on {target}": "Скопировать «{dashboard}» как «{title}» на {target}"
"The copy is an unpublished draft, with the original's owners, roles and tags.":
  "Копия будет неопубликованным черновиком с владельцами, ролями и тегами оригинала."
"It gets charts of its own, and its filters act on those. Datasets are shared.":
  "У неё будут свои графики, и её фильтры действуют на них. Датасеты остаются общими."
"It shows the original's own charts, so an edit to a chart appears in both.":
  "Она показывает графики оригинала, поэтому правка графика видна в обоих дашбордах."
"{target} already has a dashboard called “{title}”. You will have to tell them apart by id.":
  "На {target} уже есть дашборд «{title}». Различать их придётся по id."
"{user} owns nothing of that on {target}, so there is nothing to transfer.":
  "{user} не владеет ничем из этого на {target}, поэтому передавать нечего."
"Transfer ownership to {user} on {target}": "Передать владение пользователю {user} на {target}"
"{heir} replaces {leaver}. Other owners stay.":
  "{heir} заменит владельца {leaver}. Остальные владельцы остаются."

# ops/kinds
"row-level security rule": "правило доступа к строкам"
"chart": "график"
"dashboard": "дашборд"
"dataset": "датасет"
"database": "база данных"
"annotation layer": "слой аннотаций"
"theme": "тема"
"user": "пользователь"
"schema": "схема"
"table": "таблица"
"report": "отчёт"
"“{name}” could be more than one {kind} in {place}: {candidates}. Name one by what is in its brackets.":
  "Под «{name}» подходит несколько объектов ({kind}, {place}): {candidates}. Назовите один по значению в скобках."
"Did you mean: {similar}?": "Возможно, вы имели в виду: {similar}?"
"It has: {titles}.": "Там есть: {titles}."
"It has none that the Superset account in use may see.":
  "Используемой учётной записи Superset там не виден ни один."
"There is no such {kind} in {place}: {names}. {advice}":
  "На {place} не удалось найти {names} ({kind}). {advice}"

# ops/lineage
"It is built on {dataset}.": "Построен на {dataset}."
"It uses {names} of {dataset}.": "Использует {names} из {dataset}."
"It has the table's name.": "Называется так же, как таблица."
"Its SQL would fail.": "Его SQL перестанет работать."
"Its SQL cannot be analysed, but names the table.":
  "Его SQL не удаётся разобрать, но в нём упомянута таблица."
"It would lose: {names}.": "Потеряет: {names}."
"It is on no dashboard.": "Его нет ни на одном дашборде."
"No chart, filter or other dataset uses it.":
  "Его не использует ни график, ни фильтр, ни другой датасет."
"It has no charts.": "На нём нет графиков."
"It has not been edited since {date:date}.": "Его не правили с {date:date}"

# ops/live
"“{name}” is not one dashboard. Name just one.": "«{name}» — это не один дашборд. Назовите один."
"The export that {name} sent cannot be read: {cause}. Try again, and if it persists, look at the proxy in front of Superset.":
  "Экспорт, полученный от {name}, не читается: {cause}. Повторите, а если не поможет, проверьте прокси перед Superset."
"The source and the target are both {name}. Name two environments.":
  "И источник, и цель — {name}. Назовите два разных окружения."
"{name} may still be working on a request. It is given until {time:time}.":
  "{name}, возможно, ещё выполняет запрос. Ждём до {time:time}."

# ops/llm
"The model did not answer in the required form, even when asked again. Try once more, or configure a more capable model.":
  "Модель не ответила в нужной форме даже со второй попытки. Попробуйте ещё раз или настройте более сильную модель."
"A model wrote these descriptions. Read them before you confirm.":
  "Эти описания написала модель. Прочитайте их перед подтверждением."
"The model saw definitions only, and no data rows.":
  "Модель видела только определения, без строк данных."
"The model proposed nothing for: {columns}.": "Модель ничего не предложила для: {columns}."
"Existing descriptions are kept. To change them, choose “Replace existing descriptions”.":
  "Существующие описания сохраняются. Чтобы изменить их, выберите «Заменить существующие описания»."
"Document the dataset {name} on {target}": "Задокументировать датасет {name} на {target}"
"the report {id}": "отчёт {id}"
"{name} has no validation report yet. Run a validation.":
  "На {name} ещё нет отчёта о валидации. Запустите валидацию."
"{environment} has no validation report “{id}”. Ask for “latest”, or run a new validation.":
  "На {environment} нет отчёта о валидации «{id}». Запросите «latest» или запустите новую валидацию."
"These dashboards have no charts to validate.": "На этих дашбордах нет графиков для валидации."

# ops/maintenance
"{target} has changed since the plan was made. Plan again.":
  "Окружение {target} изменилось после составления плана. Составьте план заново."
"{summary} {advice}": "{summary} {advice}"
"The banners of “{dashboard}” are not as they should be.":
  "Баннеры дашборда «{dashboard}» не такие, как должны быть."
"A timed start or end needs a running Dashwarden server (`dashwarden serve`). While none runs it waits, and happens once one does.":
  "Для начала и окончания по времени нужен работающий сервер Dashwarden (`dashwarden serve`). Пока его нет, шаг ждёт и выполняется после запуска."
"{target} has no dashboards to put a banner on.":
  "На {target} нет дашбордов, на которых можно показать баннер."
"Maintenance is under way. Data may be incomplete or out of date.":
  "Идут технические работы. Данные могут быть неполными или устаревшими."
"Start maintenance of {dashboards} on {target}": "Начать обслуживание {dashboards} на {target}"
"This covers the dashboards that depend on {tables} today.":
  "Сюда входят дашборды, которые сейчас зависят от {tables}."
"{titles:This dashboard has|These dashboards have} another banner too, which stays: {titles}.":
  "Здесь есть и другой баннер, он останется: {titles}."
"There is no banner {id} there. List the banners to see their ids.":
  "Там нет баннера {id}. Выведите список баннеров, чтобы увидеть их id."
"End maintenance on {target}": "Завершить обслуживание на {target}"
"The banner's time has run out, so it now stays until somebody ends it.":
  "Срок баннера истёк, поэтому теперь он останется, пока его не уберут."
"Its time had passed when it was approved. Plan it again.":
  "К моменту одобрения его время уже прошло. Запланируйте его заново."
"The banner goes up with the release, on every top-level tab.":
  "Баннер появится вместе с релизом, на каждой вкладке верхнего уровня."
"The scheduled release {id} relies on these as they are, and may not run after this change: {names}. Withdraw it and plan it again.":
  "Запланированный релиз {id} рассчитан на нынешнее состояние этих объектов и после этого изменения может не выполниться: {names}. Отзовите его и запланируйте заново."
"The banner goes up at once, on every top-level tab.":
  "Баннер появится сразу, на каждой вкладке верхнего уровня."
"The banner goes up at {moment:exact_time}, on every top-level tab, with no further confirmation.":
  "Баннер появится {moment:exact_time} на каждой вкладке верхнего уровня, без нового подтверждения."
"It comes down by itself at {moment:exact_time}.": "Он исчезнет сам {moment:exact_time}."
"It stays until somebody ends the maintenance.":
  "Он останется, пока кто-нибудь не завершит обслуживание."
"No dashboard on {target} depends on the table {table}. {advice}":
  "Ни один дашборд на {target} не зависит от таблицы {table}. {advice}"
"Check its name, or leave it out.": "Проверьте её имя или не указывайте её."
"End maintenance on {target}, as scheduled": "Завершить обслуживание на {target} по расписанию"
"Start maintenance on {target}, as scheduled": "Начать обслуживание на {target} по расписанию"
"The banner would end at {end:exact_time}, which is not after its start at {start:exact_time}. Give a later end.":
  "Баннер закончился бы {end:exact_time}, то есть не позже своего начала {start:exact_time}. Укажите более позднее окончание."
"“{text}” is counted from {origin:exact_time}, which makes {moment:exact_time}.":
  "«{text}» отсчитывается от {origin:exact_time}, получается {moment:exact_time}."
"“{text}” is {moment:exact_time}.": "«{text}» — это {moment:exact_time}."
"“{text}” is not a time that Dashwarden can read. Write it like 2030-01-31T22:00+03:00, or as a duration like 2h or 1h30m.":
  "Dashwarden не может прочитать время «{text}». Запишите его как 2030-01-31T22:00+03:00 или как длительность, например 2h или 1h30m."
"It is on the server that {name} was before. Put that address back, or forget the banner in Settings.":
  "Он на прежнем сервере {name}. Верните тот адрес или забудьте баннер в настройках."

# ops/permissions
"Anyone, without signing in": "Любой, без входа"
"Someone with access to a draft's data can still open it by a link that has its UUID.":
  "Тот, у кого есть доступ к данным черновика, всё равно может открыть его по ссылке с UUID."
"{user} can open “{title}”: {why}.": "{user} может открыть «{title}»: {why}."
"{user} cannot open “{title}”. {why}": "{user} не может открыть «{title}». {why}"
"{user} can open {count:#} of {total:# dashboard|# dashboards}.":
  "{user} может открыть {count:#} из {total:# дашборда|# дашбордов|# дашбордов}."
"{count:# user|# users} can open “{title}”.":
  "«{title}» {count:может открыть # пользователь|могут открыть # пользователя|могут открыть # пользователей}."
"{summary} So can anyone, without signing in: {why}.":
  "{summary} Он доступен и любому без входа: {why}."
"{name} has {count:# dashboard|# dashboards}, of which {public:# is|# are} open to anyone without signing in.":
  "На {name} {count:# дашборд|# дашборда|# дашбордов}, из них {public:# открыт|# открыты|# открыты} всем без входа."
"Only owners and dashboard roles are shown. Users, groups, dataset grants and the Public role's permissions cannot be seen on {name}. {cause}":
  "Показаны только владельцы и роли дашбордов. Пользователи, группы, права на датасеты и права роли Public на {name} не видны. {cause}"
"The account is deactivated.": "Учётная запись отключена."
"owner": "владелец"
"No role of theirs has “can read on Dashboard”.":
  "Ни у одной из ролей нет права «can read on Dashboard»."
"administers Superset": "администрирует Superset"
"is one of the dashboard's roles": "входит в роли дашборда"
"It is a draft, which is listed only for its owners and for admins.":
  "Это черновик: в списке он виден только владельцам и администраторам."
"It is limited to these roles: {roles}.": "Он доступен только этим ролям: {roles}."
"No role of theirs has access to any of its datasets.":
  "Ни у одной из ролей нет доступа к его датасетам."
"role {role} {reason}": "роль {role} {reason}"
"role {role} of group {group} {reason}": "роль {role} группы {group} {reason}"
"has access to all data": "даёт доступ ко всем данным"
"has access to the database {name}": "даёт доступ к базе данных {name}"
"has access to the catalog {name}": "даёт доступ к каталогу {name}"
"has access to the schema {name}": "даёт доступ к схеме {name}"
"has access to the dataset {name}": "даёт доступ к датасету {name}"

# ops/planning
'These filters of “{dashboard}” have lost their dataset, and show an error: {filters}. Give them one, or remove them.': 'Эти фильтры дашборда «{dashboard}» потеряли датасет и показывают ошибку: {filters}. Назначьте им датасет или удалите их.'
? 'These datasets name no catalog, and the default one on {target} is not known: {datasets}. Until you choose theirs in Superset, a grant on their schema does not open them.'
: 'У этих датасетов не указан каталог, а каталог по умолчанию на {target} неизвестен: {datasets}. Пока вы не выберете его в Superset, право на схему их не откроет.'
'{target} has a rule of that name that filters otherwise: {clause}, for {roles}.': 'На {target} есть правило с тем же именем, но другим фильтром: {clause}, роли: {roles}.'
"Rename either, or choose “Use the target's own”.":
  "Переименуйте одно из них или выберите «Использовать имеющееся на цели»."
"The row-level security rule “{rule}” cannot come with its datasets. {obstacle} {remedy} If you choose “Go without the rules”, the datasets arrive without it, and show every row.":
  "Правило доступа к строкам «{rule}» нельзя перенести с его датасетами. {obstacle} {remedy} Если выбрать «Обойтись без правил», датасеты будут перенесены без него и покажут все строки."
Dashwarden's account on {target} may not manage rules.: Учётной записи Dashwarden на {target} нельзя управлять правилами.
"The row-level security rule “{rule}” is left out, so its datasets show people rows that the source hides. {obstacle}":
  "Правило доступа к строкам «{rule}» пропущено, поэтому его датасеты покажут строки, скрытые в источнике. {obstacle}"
"People may see more rows of {dataset} on {target}. It keeps the row-level security rules that it has there, which may lack {rules:this rule|these rules} of its source: {rules}.":
  "На {target} людям может быть видно больше строк датасета {dataset}. Он сохраняет там свои правила доступа к строкам, а среди них не найдено {rules:этого правила|этих правил|этих правил} источника: {rules}."
"The Superset of {target} does not apply a table's row-level security rules to the virtual datasets that read it, so these show every row there: {datasets}.":
  "Superset на {target} не применяет правила таблицы к читающим её виртуальным датасетам, поэтому эти покажут там все строки: {datasets}."
"The target's own row-level security rule “{rule}” is used. {obstacle}":
  "Используется собственное правило доступа к строкам «{rule}» целевого окружения. {obstacle}"
Make it an admin there.: Сделайте её там администратором.
no role: нет ролей
Create them in Superset.: Создайте их в Superset.
? 'The Jinja of the {kind} “{name}” takes datasets by ids that cannot be translated: {ids}. On {target} those may be other datasets, with other data.'
: 'Jinja объекта «{name}» ({kind}) обращается к датасетам по id, которые нельзя сопоставить: {ids}. На {target} это могут быть другие датасеты с другими данными.'
"{risk} At the source, write each as the number of a dataset that exists, and commit or back up again if this is from a file. Or choose “Leave ids in Jinja as they are”.":
  "{risk} В источнике запишите каждый как номер существующего датасета, а если данные взяты из файла, повторите коммит или бэкап. Либо выберите «Оставить id в Jinja как есть»."
'{kind} {id}': '{kind} {id}'
? '“{name}” has links to what is not on {target}: {objects}. They lead nowhere until that is brought there, and this is migrated again.'
: 'В «{name}» есть ссылки на то, чего нет на {target}: {objects}. Они никуда не ведут, пока это не перенесено туда, а сам объект не перенесён заново.'
'“{name}” has links that cannot be translated, and may lead to something else, or back to the source: {links}.': 'В «{name}» есть ссылки, которые нельзя сопоставить; они могут вести на другой объект или обратно в источник: {links}.'
'The file of “{name}” has datasets'' ids in its Jinja. They are read as {origin} has them today: {datasets}.': 'В файле «{name}» в Jinja записаны id датасетов. Они прочитаны так, как сейчас на {origin}: {datasets}.'
The Superset of {target} would take the slugs of “{one}” and “{other}” for one. Change either.: Superset на {target} принял бы слаги «{one}» и «{other}» за один. Измените любой из них.
? The Superset of {target} would take the datasets {one} and {other} for one, and overwrite either with the other. Rename one of them, or give both a schema.
: Superset на {target} принял бы датасеты {one} и {other} за один и перезаписал бы один другим. Переименуйте один из них или укажите схему у обоих.
"Another dataset on {target}, {other} (id {id}), has the same table name as the dataset {dataset}, and Superset would mix the two up. Rename or delete either, or give both a schema.":
  "Другой датасет на {target}, {other} (id {id}), имеет то же имя таблицы, что и датасет {dataset}, и Superset перепутал бы их. Переименуйте или удалите один из них либо укажите схему у обоих."
"It would leave the chart “{chart}” on “{dashboard}” broken: {cause}":
  "График «{chart}» на дашборде «{dashboard}» оказался бы сломан: {cause}"
"{target} has its own dataset {dataset}. {shortfall} Fix it there, or choose “Use the target's own” or “Replace the target's own”.":
  "На {target} есть собственный датасет {dataset}. {shortfall} Исправьте его там либо выберите «Использовать имеющееся на цели» или «Заменить имеющееся на цели»."
"{target} has its own dataset {dataset}, which is used as it is.":
  "На {target} есть свой датасет {dataset}, он используется как есть."
"{reuse} {shortfall}": "{reuse} {shortfall}"
"“{dashboard}” goes without the slug {slug}, which another dashboard has.":
  "«{dashboard}» останется без слага {slug}: он занят другим дашбордом."
"The slug {slug} of “{dashboard}” belongs to another dashboard on {target}, “{other}”. Change the slug of either, or choose “Go without a slug that is taken”.":
  "Слаг {slug} дашборда «{dashboard}» на {target} занят другим дашбордом, «{other}». Смените слаг у одного из них или выберите «Обойтись без занятого слага»."
"Its SQL is different.": "У него другой SQL."
"It lacks columns or metrics that the charts use: {names}.":
  "В нём нет столбцов или метрик, нужных графикам: {names}."
"Datasets on the database “{source}” use “{database}” on {target}.":
  "Датасеты из базы данных «{source}» используют на {target} базу «{database}»."
"SQL of the {kind} “{name}” names {names}, which is mapped, and cannot be rewritten safely. {cause} Write the name in plain SQL, or leave it out.":
  "В SQL объекта «{name}» ({kind}) упомянуто сопоставленное имя {names}, и безопасно переписать его нельзя. {cause} Напишите имя обычным SQL или уберите его."
"Jinja is not rewritten.": "Jinja не переписывается."
"It is part of a name that cannot be taken apart.":
  "Оно входит в имя, которое нельзя разобрать на части."
"These datasets name a catalog, but their connection on {target} has only its default one, which they will use: {datasets}.":
  "У этих датасетов указан каталог, но у их подключения на {target} есть только каталог по умолчанию, он и будет использован: {datasets}."
"{target} no longer has a database {database}. Dashwarden never creates a connection: add one of that name in Superset.":
  "На {target} больше нет базы данных {database}. Dashwarden не создаёт подключений: добавьте в Superset подключение с таким именем."
"{target} has no database connection for {database}, and Dashwarden never creates one. Add it in Superset, then map the two in Settings.":
  "На {target} нет подключения для {database}, а Dashwarden их не создаёт. Добавьте его в Superset и сопоставьте базы в настройках."
"The {kind} “{name}” is still there.": "Не удалён {kind} «{name}»."
"The {kind} “{name}” is missing.": "Отсутствует {kind} «{name}»."
"The {kind} “{name}” is not as it should be in: {fields}.":
  "Не совпадает с планом {kind} «{name}», поля: {fields}."
"The chart “{chart}” shows the annotation layer “{layer}”, which {target} does not have. Create a layer of that name there, or take it off the chart.":
  "График «{chart}» показывает слой аннотаций «{layer}», которого нет на {target}. Создайте там слой с таким именем или уберите его с графика."
"The {kind} “{name}” needs {key}, which is neither in this change nor on {target}. Bring that there first.":
  "Объекту «{name}» ({kind}) нужен {key}, которого нет ни в этом изменении, ни на {target}. Сначала перенесите его."
"These charts have lost their dataset: {charts}. Give them one, take them off the dashboard, or choose “Leave out broken charts”.":
  "Эти графики потеряли датасет: {charts}. Назначьте им датасет, уберите их с дашборда или выберите «Пропустить сломанные графики»."
"These charts have lost their dataset, and are left out: {charts}.":
  "Эти графики потеряли датасет и будут пропущены: {charts}."
"{target} runs an older Superset, so these go without the settings that it lacks, such as themes, display controls and currency columns: {names}.":
  "На {target} более старый Superset, поэтому эти объекты останутся без настроек, которых в нём нет (темы, элементы отображения, столбцы валют): {names}."
"{target} cannot draw these charts, and their type has no successor: {charts}. Replace them (a filter box with native filters), or choose “Leave out broken charts”.":
  "{target} не может отрисовать эти графики, а замены их типу нет: {charts}. Замените их (filter box — нативными фильтрами) или выберите «Пропустить сломанные графики»."
"{target} cannot draw these charts, so they are left out: {charts}.":
  "{target} не может нарисовать эти графики, поэтому они пропущены: {charts}."
"These charts get the successor of their type, as in Superset's own import: {charts}.":
  "Эти графики получат тип-преемник, как при импорте в самом Superset: {charts}."
"{target} lacks these themes, so their dashboards get the default one: {themes}.":
  "На {target} нет этих тем, дашборды получат тему по умолчанию: {themes}."
"{account} is not an admin on {target} and does not own these, so it cannot change them: {names}. In Superset, make it an owner or an admin.":
  "{account} не администратор на {target} и не владеет этими объектами, поэтому не может их менять: {names}. Сделайте эту учётную запись владельцем или администратором в Superset."
"{account} stays an owner of what is created, because Superset does not let an account that is not an admin remove itself.":
  "{account} останется владельцем созданных объектов: Superset не позволяет учётной записи без прав администратора убрать себя."
"These owners have no account on {target}: {names}. What would have no owner goes to {account}.":
  "У этих владельцев нет учётной записи на {target}: {names}. Объекты без владельца получит {account}."
"Tags are off on {target}, so none are set.": "На {target} теги отключены, поэтому они не заданы."
"Superset gives these a new embedding id, which the pages that embed them will need: {dashboards}.":
  "Superset выдаст этим дашбордам новый id встраивания, он понадобится встраивающим страницам: {dashboards}."
"{target} is protected, so the charts that this can affect are run before and after. If one newly breaks, the change is rolled back.":
  "Окружение {target} защищено, поэтому графики, которых это может коснуться, проверяются до и после. Если какой-то сломается, изменение откатится."
"{text}": "{text}"
"{names} and {count:#} more": "{names} и ещё {count:#}"
"The {kind} “{name}” stays, because these use it by now: {users}.":
  "Остаётся {kind} «{name}», потому что его уже используют: {users}."
"{names:This was|These were} edited on {target} after that change, and those edits will be lost: {names}.":
  "Эти объекты правили на {target} после того изменения, и правки будут потеряны: {names}."
"The dataset {name} loses columns: {lost}.": "Датасет {name} лишится столбцов: {lost}."
"The dataset {name} loses metrics: {lost}.": "Датасет {name} лишится метрик: {lost}."
"These tables are missing from the database {database} of {target}, so the charts that read them will fail: {tables}.":
  "В базе {database} на {target} нет этих таблиц, поэтому читающие их графики не заработают: {tables}."
"The tables of {database} could not be checked. {cause}":
  "Не удалось проверить таблицы базы {database}. {cause}"

# ops/promotion
"{source} or {target}": "{source} или {target}"
"{source} has no dashboards to migrate.": "На {source} нет дашбордов для переноса."
"Migrate {dashboards} from {source} to {target}": "Перенос {dashboards} из {source} в {target}"

# ops/sql
"{name} is closed to SQL Lab. Turn on “Expose database in SQL Lab” in Superset.":
  "База {name} закрыта для SQL Lab. Включите «Expose database in SQL Lab» в Superset."
"The query got no answer within {seconds:# second|# seconds}, and Superset was asked to stop it. Narrow it and try again.":
  "Запрос не получил ответа за {seconds:#} с, и Superset получил команду остановить его. Сузьте запрос и повторите."
"The query failed: {detail}. Check it against the database's tables and columns.":
  "Запрос не выполнен: {detail}. Сверьте его с таблицами и столбцами базы."
"Jinja could turn into any SQL, so it is not run. Write plain SQL.":
  "Jinja может превратиться в любой SQL, поэтому не выполняется. Напишите обычный SQL."
"A comment that starts with /*! can hold any SQL. Remove it.":
  "В комментарии, начинающемся с /*!, может быть любой SQL. Удалите его."
"This cannot be read as {backend} SQL, so it is not run: {cause}. Correct it.":
  "Это не разбирается как SQL для {backend} и поэтому не выполняется: {cause}. Исправьте запрос."
"Give exactly one statement, not {count:#}.": "Укажите ровно один оператор, а не {count:#}."
"Only a read-only query is run. Give a SELECT statement.":
  "Выполняются только запросы на чтение. Укажите оператор SELECT."
"Only a read-only query is run, and {effect} can do more than read. Remove it.":
  "Выполняются только запросы на чтение, а {effect} может не только читать. Уберите это."
"Superset would replace this row limit with its own. Use a plain number, or move the limit into a subquery.":
  "Superset заменил бы это ограничение строк своим. Укажите просто число или перенесите ограничение в подзапрос."

# ops/superset
"A gateway answers for it with HTTP {status}.": "Вместо него отвечает шлюз, с кодом HTTP {status}."
"{name} would show {user} only what the public sees, because its Public role has “{permission}” and its login form does not accept this account. Take that permission from the Public role, or use an account that the form accepts.":
  "{name} покажет {user} только общедоступное: у роли Public есть право «{permission}», а форма входа не принимает эту учётную запись. Отнимите это право у роли Public или используйте учётную запись, которую форма принимает."
"{name} did not let {user} sign in: {detail}. Check the user name and password, and that the account's provider is {provider}.":
  "{name} не пустил пользователя {user}: {detail}. Проверьте имя, пароль и что способ входа учётной записи — {provider}."
"{cause} To keep the account from being locked, this password is not tried again until it is saved again, or an admin tests a service account's connection in Settings.":
  "{cause} Чтобы учётную запись не заблокировали, этот пароль не будет использоваться, пока его не сохранят заново или администратор не проверит подключение служебной учётной записи в настройках."
"Another process is still waiting for {name} to let it sign in. Check that Superset is running.":
  "Другой процесс всё ещё ждёт входа в {name}. Проверьте, что Superset работает."
"{name} runs Superset {version}, and Dashwarden is tested only with {known}. Try changes on a copy first.":
  "На {name} работает Superset {version}, а Dashwarden проверен только с {known}. Сначала пробуйте изменения на копии."
"{warning} Its endpoints were not checked, because /api/v1/_openapi is closed.":
  "{warning} Методы его API не проверены: /api/v1/_openapi закрыт."
"{name} runs Superset 7 or later, which Dashwarden reads but does not change: it keeps access in a new way, and writing to it is untested. Make changes in Superset itself, or use a newer Dashwarden.":
  "На {name} работает Superset 7 или новее. Dashwarden читает его, но не изменяет: доступ там хранится по-новому, а запись не проверена. Вносите изменения в самом Superset или возьмите более новый Dashwarden."
"These charts are limited to their viewers, and {target} would show them to all who may read their datasets: {names}. Leave them out, or take their viewers away at the source.":
  "Эти графики доступны только их зрителям, а {target} покажет их всем, кто может читать их датасеты: {names}. Исключите их или уберите их зрителей в источнике."
"These dashboards are limited to their viewers, which {target} does not have, so only the role Admin gets them: {names}. Give access there afterwards.":
  "Эти дашборды доступны только их зрителям, а на {target} зрителей нет, поэтому они остаются для роли Admin: {names}. Затем выдайте доступ там."
"These dashboards are limited to their viewers, and DASHBOARD_RBAC is not known to be on at {target}, so they could open to more people there: {names}. Switch it on, or leave them out.":
  "Эти дашборды доступны только их зрителям, а включён ли DASHBOARD_RBAC на {target}, не подтверждено, поэтому там они могут открыться большему числу людей: {names}. Включите его или исключите их."
"It names users or groups, and a rule on {target} can name only roles: {names}.":
  "В нём указаны пользователи или группы, а в правиле на {target} можно указать только роли: {names}."
"Replace them with roles at the source.": "Замените их ролями в источнике."
"{name} runs Superset 7 or later, where Dashwarden cannot work out who can open what. Check that in Superset.":
  "На {name} работает Superset 7 или новее, где Dashwarden не может определить, кто что может открыть. Проверьте это в Superset."
"{cause} Only editors and viewers are shown.":
  "{cause} Показаны только редакторы и зрители."
"On Superset 7, whether a report's editor can open what it sends is not checked.":
  "В Superset 7 не проверяется, может ли редактор отчёта открыть то, что тот отправляет."
"The Superset of {name} lacks what Dashwarden relies on: {missing}. Changes there, and reads that need it, are refused. Use Superset {known}, or a newer Dashwarden.":
  "В Superset на {name} нет того, на что опирается Dashwarden: {missing}. Изменения там и чтение, которому это нужно, отклоняются. Используйте Superset {known} или более новый Dashwarden."
"{name} is degraded after repeated failures, and is tried again every {seconds:# second|# seconds}. {cause}":
  "После нескольких сбоев {name} считается неисправным и проверяется каждые {seconds:#} с. {cause}"
"The {resource} list of {name} kept changing while it was read. Try again.":
  "Список {resource} на {name} всё время менялся во время чтения. Повторите."
"{name} does not tell its Superset version. Check the address, and that a proxy lets /version through.":
  "{name} не сообщает версию Superset. Проверьте адрес и что прокси пропускает /version."
"{name} answered {request} with something other than Superset's API (HTTP {status}). Check the address and its path prefix, and that no sign-in page is in front of it.":
  "На запрос {request} {name} ответил не как API Superset (HTTP {status}). Проверьте адрес, префикс пути и что перед ним нет страницы входа."
"{name} redirected {request} to {location}. Set the environment's address to the one at which Superset's API answers directly.":
  "{name} перенаправил {request} на {location}. Укажите для окружения адрес, по которому API Superset отвечает напрямую."
"{name} answered {request} with HTTP {status}: {detail}. {advice}":
  "На запрос {request} {name} ответил HTTP {status}: {detail}. {advice}"
"Check that it exists and that {user} may see it.":
  "Проверьте, что объект существует и доступен {user}."
"Raise the upload limit of the proxy in front of Superset.":
  "Увеличьте лимит загрузки у прокси перед Superset."
"Try again later, or raise Superset's rate limit.":
  "Повторите позже или увеличьте лимит запросов в Superset."
"Check that Superset is running behind its proxy, then try again.":
  "Проверьте, что Superset за прокси запущен, и повторите."
"Superset's log has the details.": "Подробности — в журнале Superset."
"Correct what it names, then try again.": "Исправьте указанное и повторите."
"Check the roles of {user} in Superset.": "Проверьте роли {user} в Superset."
"In Superset, {user} needs the permission “{permission}” and must own the object.":
  "В Superset {user} должен иметь право «{permission}» и быть владельцем объекта."
"In Superset, give {user} a role with the permission “{permission}”.":
  "В Superset назначьте {user} роль с правом «{permission}»."
"The address of {name} is not a URL. Give one like https://bi.example.com.":
  "Адрес {name} — не URL. Укажите адрес вида https://bi.example.com."
"The CA certificate of {name} cannot be read. Give it as PEM text, from BEGIN CERTIFICATE to END CERTIFICATE.":
  "Сертификат УЦ для {name} не читается. Укажите текст PEM от BEGIN CERTIFICATE до END CERTIFICATE."
"The certificate of {name} at {url} is not trusted: {cause}. If your own authority issued it, add that CA certificate to the environment.":
  "Нет доверия к сертификату {name} по адресу {url}: {cause}. Если его выдал ваш УЦ, добавьте сертификат УЦ в окружение."
"Cannot reach {name} at {url}: {cause}. Check the address, and that Superset is running.":
  "Нет связи с {name} по адресу {url}: {cause}. Проверьте адрес и что Superset запущен."
"{name} did not say how a request ended: {cause}. It may have been carried out, so check in Superset before you repeat it.":
  "{name} не сообщил, чем закончился запрос: {cause}. Он мог выполниться, поэтому перед повтором проверьте в Superset."
"no answer in {seconds:# second|# seconds}": "нет ответа за {seconds:#} с"

# ops/warehouse
"A ZIP file is unsupported unless it is an export of Superset or dbt's target folder. Attach the files in it one by one.":
  "ZIP-файл поддерживается, только если это экспорт Superset или папка target из dbt. Приложите файлы из него по одному."
"CASCADE also drops the views that depend on it, which are not known.":
  "CASCADE удаляет и зависимые представления, а какие они, неизвестно."
"Check a warehouse change": "Проверить изменение хранилища"
"{count:#} of {total:# dashboard|# dashboards} on {name} {count:reads|read} this project. Put the file among dbt's models.":
  "На {name} этот проект {count:читает #|читают #|читают #} из {total:# дашборда|# дашбордов|# дашбордов}. Положите файл к моделям dbt."
"Export dbt exposures": "Экспортировать exposures для dbt"
"Give either dbt's artifacts or a migration's SQL, and not both.":
  "Укажите либо артефакты dbt, либо SQL миграции, но не то и другое."
"If it is a rename: replace {old} with {new}": "Если это переименование: заменить {old} на {new}"
"Import dbt's descriptions": "Импортировать описания dbt"
"Import dbt's descriptions into {target}": "Импорт описаний dbt в {target}"
"It is attached. Import it, if it is an export from Superset.":
  "Файл приложен. Если это экспорт из Superset, его можно импортировать."
"dbt's artifacts are attached.": "Артефакты dbt приложены."
"Its columns before or after the change are not known.":
  "Её столбцы до или после изменения неизвестны."
"Its name changes case, which matters on some databases.":
  "В имени меняется регистр, а в некоторых базах он важен."
"Its present columns are not known.": "Её нынешние столбцы неизвестны."
"Jinja computes a table's name in its SQL, so it may read what changes.":
  "Имя таблицы в SQL вычисляет Jinja, поэтому запрос может читать то, что меняется."
"Nothing was found to break on {name}, but not everything could be checked.":
  "Поломок на {name} не найдено, но оценить удалось не всё."
"No dataset on {name} is on a table of this project. Give production's artifacts, and if need be name the database.":
  "На {name} нет датасетов на таблицах этого проекта. Укажите артефакты продакшена и при необходимости базу данных."
"Not all the tables of these datasets are known: {names}.":
  "У этих датасетов известны не все таблицы: {names}."
"Not all the types of these are known, so a new one may go unnoticed: {names}.":
  "Здесь известны не все типы, поэтому смена типа может остаться незамеченной: {names}."
"Could not be checked": "Не удалось проверить"
"Nothing on {name} reads a table of this project. If something should, fill in “Production's artifacts” and “Database”.":
  "На {name} ничто не читает таблицы этого проекта. Если должно читать, заполните «Артефакты продакшена» и «База данных»."
"Production's artifacts": "Артефакты продакшена"
"Renames": "Переименования"
"Repair once the warehouse has changed": "Исправить, когда хранилище изменится"
"Several connections on {name} have such tables: {names}. Name the database.":
  "Такие таблицы есть в нескольких подключениях на {name}: {names}. Укажите базу данных."
"Several schemas have {name}. Name the schema.":
  "{name} есть в нескольких схемах. Укажите схему."
"Certain": "Точно"
"The SQL cannot be read: a quote or a comment may not be closed. Give the whole migration.":
  "SQL не читается: возможно, не закрыта кавычка или комментарий. Передайте миграцию целиком."
"The catalog is older than the manifest. Generate it again.":
  "Каталог старше манифеста. Создайте его заново."
"The model {model} is built in {schema}. If it becomes this table, fill in “Production's artifacts”.":
  "Модель {model} строится в {schema}. Если она станет этой таблицей, заполните «Артефакты продакшена»."
"{names:This is|These are} broken already, and not counted: {names}.": "Уже сломаны и не учтены: {names}."
"These keep their own description, which is not dbt's: {names}. To change them, choose “Replace existing descriptions”.":
  "У них остаётся собственное описание, отличное от описания dbt: {names}. Чтобы изменить его, выберите «Заменить существующие описания»."
"These models depend on each other: {names}.": "Эти модели зависят друг от друга: {names}."
"This change breaks nothing on {name}.": "Это изменение ничего не ломает на {name}."
"This statement cannot be analysed.": "Эту инструкцию не удаётся разобрать."
"Views are those of the dashboards that would show it, from {since:date} to {until:time}.":
  "Просмотры относятся к дашбордам, где поломка будет видна, с {since:date} по {until:time}."
"Would break": "Сломается"
"dbt lets no exposure name these private models: {names}.":
  "dbt не позволяет указывать в exposures эти приватные модели: {names}."
"dbt no longer builds {name}.": "dbt больше не собирает {name}."
"environment": "окружение"
"filter": "фильтр"
"project": "проект"
"statement": "инструкция"
"{cause} It rests on SQL that cannot be analysed.":
  "{cause} Объект опирается на SQL, который не удаётся разобрать."
"{cause} Whether it works with that is not known.":
  "{cause} Будет ли объект с этим работать, неизвестно."
"{model} is not in the catalog, and has no compiled SQL. Build it, and run `dbt docs generate`.":
  "{model} нет в каталоге, и у неё нет скомпилированного SQL. Соберите её и выполните `dbt docs generate`."
"{model} is not in the catalog, and its SQL does not tell all its columns. Build it, and run `dbt docs generate`.":
  "{model} нет в каталоге, а по её SQL видны не все столбцы. Соберите её и выполните `dbt docs generate`."
"{name} changes from {old} to {new}.": "Тип {name} меняется с {old} на {new}."
"{name} has a manifest in each of these: {folders}. Pack one of them alone.":
  "В {name} манифест есть в каждой из папок: {folders}. Упакуйте только одну."
"{name} has no manifest.json. Give dbt's target folder after `dbt docs generate` or `dbt compile`.":
  "В {name} нет manifest.json. Укажите папку target после `dbt docs generate` или `dbt compile`."
"{name} is cut short or damaged, or is not dbt's ({cause}). Give dbt's target folder, or a ZIP of it, once dbt has finished.":
  "Файл {name} оборван, повреждён или создан не dbt ({cause}). Укажите папку target или её ZIP, когда dbt закончит работу."
"{name} is dropped.": "{name} удаляется."
"{name} is larger than the limit of {most} MB.": "Файл {name} больше предела в {most} МБ."
"{name} is of an unknown version: {version}. These can be read: {known}. Write it with dbt 1.3 or later, or upgrade Dashwarden.":
  "У {name} неизвестная версия: {version}. Читаются версии: {known}. Создайте файл в dbt 1.3 или новее либо обновите Dashwarden."
"{name} is renamed to {new}.": "{name} переименовывается в {new}."
"{summary} {count:# object|# objects} could not be checked.":
  "{summary} Не удалось проверить {count:# объект|# объекта|# объектов}."

# pages
"Audit": "Аудит"
"Backups": "Бэкапы"
"Drift": "Расхождения"
"History": "История"
"Search": "Поиск"
"Show the archive": "Показать архив"
"Everybody's": "Всех пользователей"
"{active:# active conversation|# active conversations}, {archived:#} archived.":
  "{active:# активный диалог|# активных диалога|# активных диалогов}, {archived:#} в архиве."
"Nothing matches. Try fewer words.": "Ничего не найдено. Попробуйте меньше слов."
"Nothing here yet. Conversations start in Chat.": "Здесь пока пусто. Диалоги начинаются в чате."
"Overview": "Обзор"
"Router": "Маршрутизатор"
"Try a message": "Проба"
"Real decisions": "Реальные решения"
"Draft": "Черновик"
"Versions": "Версии"
"Databases": "Базы данных"
"Backups and git": "Бэкапы и git"
"Schedules": "Расписания"
"Runbooks": "Регламенты"
"Tools": "Инструменты"
"My account": "Моя учётная запись"
"My defaults": "Мои настройки"
"Settings": "Настройки"

# sandbox
"Press Ctrl+C to stop.": "Нажмите Ctrl+C для остановки."
"Installing Superset {version} (first start only)":
  "Установка Superset {version} (только при первом запуске)"
"Loading the example data (first start only)":
  "Загрузка данных примеров (только при первом запуске)"
"Setting up Superset {version} (first start only)":
  "Настройка Superset {version} (только при первом запуске)"
"Waiting for another sandbox that is doing the same": "Ожидание другой песочницы, занятой тем же"
"No sandbox is running in {folder}. Start one with: python -m sandbox {folder}":
  "В {folder} не запущена песочница. Запустите её: python -m sandbox {folder}"
"The sandbox cannot use {path}: {cause}. Check that it is a folder you can write to, and that the disk has room.":
  "Песочница не может использовать {path}: {cause}. Проверьте, что это папка с правом записи и что на диске есть место."
"Starting dev and prod": "Запуск dev и prod"
"{folder} is not part of a sandbox. Move it away, or use another folder.":
  "{folder} не относится к песочнице. Уберите эту папку или выберите другую."
"The sandbox in {folder} was made with another Superset version or other examples. Start it as before, use another folder, or delete this one.":
  "Песочница в {folder} создана с другой версией Superset или другими примерами. Запустите её как раньше, выберите другую папку или удалите эту."
"A sandbox is already running in {folder}. Stop it, or use another folder.":
  "В {folder} уже запущена песочница. Остановите её или выберите другую папку."
"The sandbox could not start. Fix what {log} reports, then try again. It ends:\n{lines}":
  "Песочница не запустилась. Устраните то, о чём сообщает {log}, и повторите. Конец журнала:\n{lines}"
"The sandbox cannot run Superset {version}. Choose one of {versions}.":
  "Песочница не может запустить Superset {version}. Выберите из: {versions}."
"The sandbox cannot run on {engine}. Choose one of {engines}.":
  "Песочница не может работать на {engine}. Выберите из: {engines}."
"The sandbox in {folder} was made on {engine}. Start it as before, use another folder, or delete this one.":
  "Песочница в {folder} создана на {engine}. Запустите её как раньше, выберите другую папку или удалите эту."
"The sandbox needs the program {name}. On Debian, install the package {package}.":
  "Песочнице нужна программа {name}. В Debian установите пакет {package}."
"The sandbox needs PyMySQL for MariaDB. Install it with: pip install pymysql":
  "Для MariaDB песочнице нужен PyMySQL. Установите его: pip install pymysql"

# tools
Leave ids in Jinja as they are: Оставить id в Jinja как есть
"Row-level security rules that cannot be carried":
  "Правила доступа к строкам, которые нельзя перенести"
"{title}. Still to be filled in: {names}.": "{title}. Осталось указать: {names}."
"There is no tool {name}. Try {others}.": "Инструмента {name} нет. Попробуйте {others}."
"My Dashboard": "Мой отчёт"
"This request was made by {user}.": "Этот запрос сделал пользователь {user}."
"The target changed after the first plan was made, so this is a new plan.":
  "После первого плана цель изменилась, поэтому это новый план."
"Action": "Действие"
"Can open": "Может открыть"
"Allows DML": "Разрешён DML"
"When": "Когда"
"Backup": "Бэкап"
"Banner": "Баннер"
"Banners": "Баннеры"
"Branch": "Ветка"
"Branches": "Ветки"
"Change": "Изменение"
"Changed": "Изменён"
"Charts": "Графики"
"Checks": "Проверки"
"Column": "Столбец"
"Columns": "Столбцы"
"Commit": "Коммит"
"Commits": "Коммиты"
"Complete": "Полностью"
"Conversation": "Диалог"
"Dashboard": "Дашборд"
"Dashboards": "Дашборды"
"Database": "База данных"
"Dataset": "Датасет"
"Datasets": "Датасеты"
"Decided by": "Кто решил"
"Description": "Описание"
"Details": "Подробности"
"Diff": "Дифф"
"Differences": "Различия"
"Disabled": "Отключён"
"Done": "Готово"
"Copy the charts too": "Скопировать и графики"
"Embedding": "Эмбеддинг"
"Ends": "Окончание"
"Entries": "Записи"
"Environment": "Окружение"
"Event": "Событие"
"Example": "Пример"
"Field": "Поле"
"File": "Файл"
"Filters": "Фильтры"
"Findings": "Замечания"
"Four eyes": "Четыре глаза"
"Start from": "Начать от"
"Present owner": "Нынешний владелец"
"Keyword hits": "Найденные слова"
"ID": "ID"
"Jobs": "Задачи"
"Keywords": "Ключевые слова"
"Kind": "Вид"
"Row limit": "Лимит строк"
"No longer offered": "Больше не предлагается"
"Message": "Сообщение"
"Name": "Имя"
"After": "Стало"
"N-grams": "N-граммы"
"Offered": "Предложен"
"Before": "Было"
"Replace existing descriptions": "Заменить существующие описания"
"Own sign-in": "Свой вход"
"Owners": "Владельцы"
"Page": "Страница"
"Passages": "Фрагменты"
"Location": "Место"
"Problems": "Проблемы"
"Protected": "Защищено"
"Drop dashboards that are gone": "Убрать исчезнувшие дашборды"
"Open to anyone": "Открыт всем"
"Published": "Опубликован"
"Purpose": "Назначение"
"Search for": "Что искать"
"Reachable": "Доступно"
"Reason": "Причина"
"Branch, tag or commit": "Ветка, тег или коммит"
"Report": "Отчёт"
"Asked by": "Кто запросил"
"Role": "Роль"
"Roles": "Роли"
"Rows": "Строк"
"The target's own dataset on the same table": "Собственный датасет цели на той же таблице"
"Schema": "Схема"
"Schemas": "Схемы"
"Since": "Начиная с"
"Leave out broken charts": "Пропустить сломанные графики"
"Slug": "Слаг"
"Source": "Источник"
"SQL": "SQL"
"Stale after, in days": "Считать устаревшим через, дней"
"Starts": "Начало"
"Status": "Статус"
"Table": "Таблица"
"Tables": "Таблицы"
"Target": "Цель"
"Job": "Задача"
"Text": "Текст"
"Title": "Название"
"New owner": "Новый владелец"
"Tool": "Инструмент"
"Total": "Всего"
"Type": "Тип"
"Not committed": "Не закоммичено"
"Until": "До"
"Address": "Адрес"
"User": "Пользователь"
"Value": "Значение"
"Verdict": "Вердикт"
"Version": "Версия"
"Warnings": "Предупреждения"
"Go without a slug that is taken": "Обойтись без занятого слага"
"active": "активен"
"only in the source": "только в источнике"
"broken": "сломан"
"cancelled": "отменена"
"change": "изменить"
"differs": "отличается"
"create": "создать"
"done": "готово"
"empty": "пусто"
"fail": "не пройдено"
"failed": "ошибка"
"missing": "отсутствует"
"ok": "в порядке"
"overdue": "просрочен"
"pass": "пройдено"
"physical": "физический"
"queued": "в очереди"
"reference": "эталон"
"remove": "удалить"
"only in the target": "только в цели"
"running": "выполняется"
"same": "совпадает"
"scheduled": "запланирован"
"slow": "медленно"
"unchecked": "не проверен"
"not judged": "без оценки"
"unreachable": "недоступно"
"virtual": "виртуальный"
"warning": "внимание"
"Nothing was changed, because the plan is blocked: {blocker}":
  "Ничего не изменено, план заблокирован: {blocker}"
"{title}: nothing to change, it is already up to date.":
  "{title}: менять нечего, всё уже актуально."
"{user} denied this, so nothing was changed. Reason: {reason}":
  "Отклонено пользователем {user}, ничего не изменено. Причина: {reason}"
"{user} denied this, so nothing was changed.": "Отклонено пользователем {user}, ничего не изменено."
"The request was withdrawn, so nothing was changed. Plan it again if needed.":
  "Запрос отозван, ничего не изменено. При необходимости составьте план заново."
"The plan expired before it was applied. Nothing was changed. Plan it again.":
  "Срок плана истёк до применения. Ничего не изменено. Составьте план заново."
"The target changed after this plan was made. Plan it again.":
  "После составления плана цель изменилась. Составьте план заново."
"{user} has already confirmed this.": "Уже подтверждено пользователем {user}."
"Nothing changes until you confirm.": "Ничего не изменится, пока вы не подтвердите."
"{title}. {need}": "{title}. {need}"
"“{tool}” is switched off. An admin can enable it in Settings.":
  "Инструмент «{tool}» отключён. Администратор может включить его в настройках."
"“{tool}” is switched off in this conversation. Enable it in the conversation's settings.":
  "Инструмент «{tool}» отключён в этом диалоге. Включите его в настройках диалога."
"yes": "да"
"no": "нет"
"{tool} has no argument {name}. It takes: {known}.":
  "У {tool} нет аргумента {name}. Допустимы: {known}."
"{cause} Nothing was changed. Plan it again.": "{cause} Ничего не изменено. Составьте план заново."
"{name} has become another server since this request. Ask again.":
  "После этого запроса {name} стал другим сервером. Запросите снова."

# tools/environments
"Backups, history and the audit log stay. Changes to {name} can no longer be undone.":
  "Бэкапы, история и журнал аудита останутся. Изменения на {name} больше нельзя будет отменить."
"Banners are taken down from: {titles}.": "Баннеры будут сняты с: {titles}."
"Change {id} on {name} has not finished yet. Wait for that, or remove {name} with “Abandon what cannot be finished” (--abandon).":
  "Исход изменения {id} на {name} ещё не установлен. Дождитесь его или удалите {name} с флажком «Бросить то, что нельзя завершить» (--abandon)."
"{count:# conversation loses it as its|# conversations lose it as their} environment.":
  "{count:# диалог останется|# диалога останутся|# диалогов останутся} без этого окружения."
"Planned banners are called off for: {titles}.":
  "Запланированные баннеры будут отменены для: {titles}."
"The job {id} is running on {name}. Wait for it, or cancel it on the Overview page.":
  "На {name} выполняется задача {id}. Дождитесь её или отмените на странице «Обзор»."
"The own sign-ins of these users are deleted: {users}.":
  "Будут удалены собственные входы этих пользователей: {users}."
"These changes must finish first: {ids}.": "Сначала нужно установить исход этих изменений: {ids}."
"These databases are unmapped: {databases}.": "Будут сняты сопоставления этих баз: {databases}."
"These jobs are cancelled: {ids}.": "Будут отменены эти задачи: {ids}."
"These schedules are deleted: {schedules}.": "Будут удалены эти расписания: {schedules}."
"These waiting requests are withdrawn: {ids}.": "Будут отозваны эти ожидающие запросы: {ids}."
"They are on the server that {name} was before.": "Они на прежнем сервере {name}."
"{name} was not removed, because banners are still up on: {titles}. {cause} End them first, or remove it with “Abandon what cannot be finished” (--abandon) and delete them in Superset's editor.":
  "Окружение {name} не удалено, потому что баннеры ещё показаны на: {titles}. {cause} Сначала снимите их или удалите окружение с флажком «Бросить то, что нельзя завершить» (--abandon), а баннеры уберите в редакторе Superset."
"{title} ({cron})": "{title} ({cron})"

# tools/jobs
"This goes on in the background as the job {id}.": "Работа продолжается в фоне, задача {id}."
"Dashwarden, {title} ({places}): {summary}": "Dashwarden, {title} ({places}): {summary}"
"The webhook did not take the message ({cause}). Check its address.":
  "Вебхук не принял сообщение ({cause}). Проверьте его адрес."
"None is stuck, and no schedule is failing.": "Зависших задач и сбоев расписаний нет."
"These are unfinished, and no server runs: {ids}. Run `dashwarden serve`.":
  "Эти задачи не завершены, а сервер не запущен: {ids}. Выполните `dashwarden serve`."
"It was due on {time:time} and has not run. It needs a running server: `dashwarden serve`.":
  "Запуск был назначен на {time:time} и не состоялся. Нужен работающий сервер: `dashwarden serve`."
"Runs are being skipped, because the job {id} has not ended. Wait for it, or cancel it on the Overview page.":
  "Запуски пропускаются, потому что задача {id} не завершена. Дождитесь её или отмените на странице «Обзор»."
"Schedule “{title}” ({places})": "Расписание «{title}» ({places})"
"The job was cancelled.": "Задача отменена."
"There is no job {id}. List the jobs to see their ids.":
  "Задачи {id} нет. Идентификаторы есть в списке задач."
"Only these tools can be scheduled: {known}.": "По расписанию можно запускать только: {known}."
"Dashwarden will report trouble here.": "Dashwarden будет сообщать о проблемах здесь."
"There is no time zone {name}. Use one like Europe/Berlin.":
  "Часового пояса {name} нет. Пример: Europe/Moscow."
"“{cron}” is not a cron expression that ever comes due. Give minute, hour, day, month and weekday: 0 3 * * * is every day at 03:00.":
  "«{cron}» — не выражение cron, которое когда-либо сработает. Укажите минуту, час, день, месяц и день недели: 0 3 * * * — ежедневно в 03:00."
"That schedule is gone. Reload the page.": "Этого расписания больше нет. Обновите страницу."
"The job was interrupted, most likely because Dashwarden's own database was unavailable. Run it again.":
  "Задача оборвалась, скорее всего из-за недоступности собственной базы Dashwarden. Запустите её снова."
"The command that ran this job was stopped.": "Команда, выполнявшая эту задачу, была остановлена."

# tools/library
'{summary} Not checked, because the account may not list them: {kinds}.': '{summary} Не проверено, так как учётной записи закрыт их список: {kinds}.'
"Search the audit log": "Поиск в журнале аудита"
"{summary} Older ones are not listed.": "{summary} Более старые не показаны."
"Back up dashboards": "Бэкап дашбордов"
"Backup {id} of {environment} is saved and checked. It holds {dashboards:# dashboard|# dashboards}, {charts:# chart|# charts} and {datasets:# dataset|# datasets}.":
  "Бэкап {id} окружения {environment} сохранён и проверен. В нём {dashboards:# дашборд|# дашборда|# дашбордов}, {charts:# график|# графика|# графиков} и {datasets:# датасет|# датасета|# датасетов}."
"{saved} Retention deleted older backups: {ids}.":
  "{saved} По правилам хранения удалены старые бэкапы: {ids}."
"List backups": "Список бэкапов"
"There {count:is # backup|are # backups}. The newest is {id}.":
  "Есть {count:# бэкап|# бэкапа|# бэкапов}. Самый новый — {id}."
"There are no backups yet. Ask for one of an environment.":
  "Бэкапов пока нет. Попросите сделать бэкап окружения."
"Restore a backup": "Восстановление из бэкапа"
"Migrate dashboards": "Перенос дашбордов"
"Undo a change": "Отмена изменения"
"Compare environments": "Сравнение окружений"
"{added:# object is|# objects are} only on {source}, {removed:# is|# are} only on {target}, and {changed:# field differs|# fields differ}.":
  "{added:# объект|# объекта|# объектов} есть только на {source}, {removed:#} — только на {target}, {changed:различается # поле|различаются # поля|различаются # полей}."
"{source} and {target} do not differ.": "{source} и {target} не различаются."
"{summary} Only these were compared: {names}.": "{summary} Сравнивались только: {names}."
"Show what I can do": "Что я умею"
"You can use {count:# tool|# tools}.":
  "Вам {count:доступен # инструмент|доступны # инструмента|доступно # инструментов}."
"List environments": "Список окружений"
"Environments: {names}.": "Окружения: {names}."
"Check system health": "Состояние системы"
"Not working: {names}.": "Не работает: {names}."
"Everything that is set up works.": "Всё, что настроено, работает."
"Everything answers, but the Superset version of {names} is untested.":
  "Всё отвечает, но версия Superset на {names} не проверялась."
"Search dashboards": "Поиск дашбордов"
"Found {count:# dashboard|# dashboards} on {name}.":
  "На {name} {count:найден # дашборд|найдено # дашборда|найдено # дашбордов}."
"{summary} Similar titles: {similar}.": "{summary} Похожие названия: {similar}."
"Describe a dashboard": "Описание дашборда"
"“{title}” on {environment} has {charts:# chart|# charts} on {datasets:# dataset|# datasets}. Owners: {owners}.":
  "В «{title}» на {environment} {charts:# график|# графика|# графиков} на {datasets:# датасете|# датасетах|# датасетах}. Владельцы: {owners}."
"The model wrote this SQL, and {name} is protected. Read it before it runs.":
  "Этот SQL написала модель, а окружение {name} защищено. Прочитайте его перед запуском."
"Run SQL": "Выполнение SQL"
"{database} on {name} returned {count:# row|# rows}.":
  "База {database} на {name} вернула {count:# строку|# строки|# строк}."
"{summary} The result was cut there. Narrow the query or raise the limit to see more.":
  "{summary} На этом результат обрезан. Чтобы увидеть больше, сузьте запрос или увеличьте лимит."
"Explore a database": "Обзор базы данных"
"{name} has {count:# column|# columns}.": "В {name} {count:# столбец|# столбца|# столбцов}."
"{name} has {count:# schema|# schemas}.": "В {name} {count:# схема|# схемы|# схем}."
"{name} has {count:# table|# tables}.": "В {name} {count:# таблица|# таблицы|# таблиц}."
"{name} has {count:# database|# databases}.": "На {name} {count:# база|# базы|# баз} данных."
"Name the database too. Known: {names}.": "Укажите и базу данных. Есть: {names}."
"Search datasets": "Поиск датасетов"
"Found {count:# dataset|# datasets} on {name}.":
  "На {name} {count:найден # датасет|найдено # датасета|найдено # датасетов}."
"{summary} Similar names: {similar}.": "{summary} Похожие имена: {similar}."
"Search documents": "Поиск по документам"
"There is nothing to search. Attach a file, or ask an admin to add runbooks in Settings.":
  "Искать негде. Приложите файл или попросите администратора добавить регламенты в настройках."
"These are the first {count:# row|# rows}. Narrow the query for the rest.":
  "Это {count:первая # строка|первые # строки|первые # строк}. Чтобы увидеть остальные, сузьте запрос."
"The query returned {count:# row|# rows}.": "Запрос вернул {count:# строку|# строки|# строк}."
"{count:# passage matches|# passages match}, and {shown:# is|# are} shown.":
  "{count:Подходит # фрагмент|Подходят # фрагмента|Подходят # фрагментов}, {shown:показан #|показаны #|показано #}."
"Nothing matches in {files}. Try other words.": "В {files} совпадений нет. Попробуйте другие слова."
"Commit dashboards": "Коммит дашбордов"
"Create a branch": "Создание ветки"
"Show git history": "История git"
"Deploy from git": "Деплой из git"
"Copy a dashboard": "Скопировать дашборд"
"Transfer ownership": "Передать владение"
"Check dashboards": "Проверка дашбордов"
"Find dependents": "Поиск зависимостей"
"Nothing on {name} depends on {subject}.": "На {name} от {subject} ничего не зависит."
"Find unused assets": "Поиск неиспользуемого"
"{name} has {charts:# chart|# charts} on no dashboard, {datasets:# unused dataset|# unused datasets} and {dashboards:# empty or stale dashboard|# empty or stale dashboards}.":
  "На {name} {charts:# график|# графика|# графиков} вне дашбордов, {datasets:# неиспользуемый датасет|# неиспользуемых датасета|# неиспользуемых датасетов} и {dashboards:# пустой или устаревший дашборд|# пустых или устаревших дашборда|# пустых или устаревших дашбордов}."
"Audit permissions": "Аудит прав"
"Show background jobs": "Фоновые задачи"
"There {count:is # job|are # jobs}, of which {running:# is|# are} still running.":
  "Всего {count:# задача|# задачи|# задач}, из них {running:# ещё выполняется|# ещё выполняются|# ещё выполняются}."
"{title}, job {id}: {summary}": "{title}, задача {id}: {summary}"
"{title}, job {id}: still running.": "{title}, задача {id}: ещё выполняется."
"Start maintenance": "Начать обслуживание"
"End maintenance": "Завершить обслуживание"
"List maintenance banners": "Показать баннеры обслуживания"
"{active:# banner is|# banners are} up, and {scheduled:# is|# are} scheduled.":
  "{active:Показан # баннер|Показаны # баннера|Показано # баннеров}, {scheduled:запланирован #|запланированы #|запланировано #}."
"{summary} {overdue:# is|# are} late to start or end. That needs a running Dashwarden server, and a Superset that answers.":
  "{summary} {overdue:# запаздывает|# запаздывают|# запаздывают} с началом или окончанием. Для этого нужны запущенный сервер Dashwarden и отвечающий Superset."
"Validate with the model": "Провалидировать моделью"
"Validation report {id} for {name}: {failed:# chart|# charts} failed, {warned:# has|# have} warnings, {passed:#} passed and {unjudged:#} could not be judged.":
  "Отчёт о валидации {id} для {name}: {failed:# график не прошёл|# графика не прошли|# графиков не прошли} проверку, {warned:#} с предупреждениями, {passed:# прошёл|# прошли|# прошли}, {unjudged:#} без оценки."
"These are a model's opinions. Check a finding before you act on it.":
  "Это мнение модели. Проверьте замечание, прежде чем действовать."
"Document a dataset": "Задокументировать датасет"

# ui/audit
"Any": "Все"
"First day": "Первый день"
"Last day": "Последний день"
"An export holds up to {count:# entry|# entries}. Narrow the days.":
  "Экспорт вмещает до {count:# записи|# записей|# записей}. Сузьте период."

# ui/changes
"Back up {name}": "Сделать бэкап {name}"
"There are no backups yet.": "Бэкапов пока нет."
"{count:# dashboard|# dashboards}: {titles}": "{count:# дашборд|# дашборда|# дашбордов}: {titles}"
"Download": "Скачать"
"Restore": "Восстановить"
"All": "Все"
"Plan a restore on {name}": "Составить план восстановления на {name}"
"Drift needs two environments. Add another one in Settings.":
  "Для сравнения нужны два окружения. Добавьте ещё одно в настройках."
"Compare again": "Сравнить заново"
"Reading every dashboard…": "Чтение всех дашбордов…"
"As of {time}. Each is compared with the first environment that has it.":
  "По состоянию на {time}. Каждый дашборд сравнивается с первым окружением, где он есть."
"Show the differences of": "Показать различия дашборда"
"Choose": "Выберите"
"approved": "подтверждено"
"being applied": "применяется"
"applied": "применено"
"rolled back": "откачено"
"denied": "отклонено"
"withdrawn": "отозвано"
"expired": "срок истёк"
"stale": "устарело"
"Waiting for a decision": "Ждут решения"
"Nothing is waiting.": "Ничто не ждёт решения."
"Decided": "Решённые"
"Include denied, withdrawn and expired requests":
  "Показывать отклонённые, отозванные и просроченные запросы"
"No change has been made yet. Ask for one in Chat.":
  "Изменений пока не было. Запросите изменение в чате."
"Dismiss": "Скрыть"
"undone": "отменено"
"Stop waiting for its outcome": "Больше не ждать исхода"
"Undo": "Отменить"
"Plans the undo. Nothing changes until it is confirmed.":
  "Составит план отмены. Ничего не изменится до подтверждения."
"For when the environment will never answer again.":
  "На случай, если окружение больше никогда не ответит."

# ui/chat
"waiting for confirmation": "ждёт подтверждения"
"needs more details": "нужны уточнения"
"not run": "не выполнено"
"cut off": "прервано"
"Plan again": "Составить план заново"
"No tool that takes dashboards is enabled.": "Не включён ни один инструмент, принимающий дашборды."
"Column “{column}” of {file}.": "Столбец «{column}» из {file}."
"Continue with {count:# dashboard|# dashboards}":
  "Продолжить с {count:# дашбордом|# дашбордами|# дашбордами}"
"This column has more than {most:# different value|# different values}. Use a shorter list.":
  "В этом столбце больше {most:# разного значения|# разных значений|# разных значений}. Возьмите список короче."
"{count:# name is|# names are} not matched on {place}, and left out":
  "На {place} {count:не найдено и пропущено # название|не найдены и пропущены # названия|не найдено и пропущено # названий}"
"{count:# dashboard|# dashboards} matched.":
  "{count:Найден # дашборд|Найдены # дашборда|Найдено # дашбордов}."
"Not matched, and left out: {names}.": "Не найдены и пропущены: {names}."
"Ask, or give a command": "Задайте вопрос или введите команду"
"reading…": "читается…"
"goes with your next message": "уйдёт со следующим сообщением"
"Remove": "Удалить"
"Untitled": "Без названия"
"{input_tokens:# token|# tokens} sent, {output_tokens:#} received.":
  "{input_tokens:Отправлен # токен|Отправлено # токена|Отправлено # токенов}, {output_tokens:получен #|получено #|получено #}."
"Debug": "Отладка"
"Checkpoint thread": "Поток контрольных точек"
"Turn": "Ход"
"Connections": "Соединения"
"Mode": "Режим"
"Messages": "Сообщений"
"Last message": "Последнее сообщение"
"Active calls": "Активные вызовы"
"Last error": "Последняя ошибка"
"Tools offered": "Предложенные инструменты"
"Stop": "Стоп"
"Stopping…": "Остановка…"
"{count:#} queued": "{count:#} в очереди"
"This conversation is active elsewhere": "Этот диалог активен в другом месте"
"Searching knowledge…": "Поиск в базе знаний…"
"Calling tool: {tool}…": "Вызов инструмента: {tool}…"
"Running workflow: {tool}…": "Выполняется процесс: {tool}…"
"Thinking…": "Думаю…"
"Working…": "Работаю…"
"Load earlier messages": "Показать более ранние сообщения"
"Stopped.": "Остановлено."
"Retry": "Повторить"
"New conversation": "Новый диалог"
"Where questions go by default. A change always names its own target.":
  "Куда по умолчанию идут вопросы. В изменении цель всегда указывается явно."
"Settings: {mode}": "Настройки: {mode}"
"Saved.": "Сохранено."
"No model": "Нет модели"
"Reconnect {name}": "Переподключить: {name}"
"{name}: retry {retry} of {most}": "{name}: попытка {retry} из {most}"
"All conversations": "Все диалоги"
"What needs doing?": "Что нужно сделать?"
"Every change is shown as a plan first. Nothing happens until it is confirmed.":
  "Каждое изменение сначала показывается как план. До подтверждения ничего не происходит."
"Connect a Superset": "Подключить Superset"
"No model is connected, so Dashwarden understands plain commands like these, and not free conversation.":
  "Модель не подключена, поэтому Dashwarden понимает простые команды вроде этих, но не свободную речь."

# ui/files
"{size:#} MB": "{size:#} МБ"
"{size:#} KB": "{size:#} КБ"
"{count:# note|# notes}": "{count:# замечание|# замечания|# замечаний}"
"automatic": "автоматически"
"Change how it is read": "Изменить чтение"
"Encoding": "Кодировка"
"Separator": "Разделитель"
"Numbers": "Числа"
"Dates": "Даты"
"day first": "сначала день"
"month first": "сначала месяц"
"Header row, or 0 for none": "Строка заголовка (0, если его нет)"
"Count totals and remarks as rows": "Считать итоги и примечания строками"
"Read again": "Прочитать заново"
"Extract tables": "Извлечь таблицы"
"in SQL: {name}": "в SQL: {name}"

# ui/history
"More": "Ещё"
"Rename": "Переименовать"
"Archive": "В архив"
"Archive it? What is running stops, and pending requests are withdrawn.":
  "Убрать в архив? Текущая работа остановится, ожидающие запросы будут отозваны."
"Yes, archive": "Да, в архив"

# ui/overview
"No job has run yet. Admins can schedule backups and checks in Settings.":
  "Задач пока не было. Администраторы могут задать расписание бэкапов и проверок в настройках."
"Running conversations": "Диалоги в работе"
"None right now.": "Сейчас таких нет."
"Maintenance banners": "Баннеры обслуживания"
"Compare": "Сравнить"
"Broken charts": "Сломанные графики"
"just now": "только что"
"Connecting…": "Подключение…"
"Not checked yet.": "Ещё не проверялось."
"Check": "Проверить"
"Back up": "Сделать бэкап"
"Reconnect": "Переподключить"

# ui/results
"There are too many dependents to draw. The tables list them all.":
  "Зависимостей слишком много для схемы. Все они есть в таблицах."
"Showing {shown:#} of {total:# row|# rows}. A download has them all.":
  "{shown:Показана #|Показаны #|Показано #} из {total:# строки|# строк|# строк}. В скачанном файле будут все."

# ui/router
"Nothing has been routed yet. Decisions appear here once people use Chat.":
  "Решений пока нет. Они появятся, когда начнут пользоваться чатом."
"A direct command: {command}": "Прямая команда: {command}"
"Missed {tool}. Add as an example": "Пропущен {tool}. Добавить как пример"
"Added to the draft. Publish it on the Draft tab.":
  "Добавлено в черновик. Опубликуйте его на вкладке «Черновик»."
"For example: is prod the same as dev?": "Например: прод и дев одинаковые?"
"The message before (optional)": "Предыдущее сообщение (необязательно)"
"Use the draft": "По черновику"
"Type a message to see which tools the model would get, and why. Nothing is run.":
  "Введите сообщение, чтобы увидеть, какие инструменты получит модель и почему. Ничего не запускается."
"No direct command. {reason}": "Это не прямая команда. {reason}"
"Prefetch": "Предзагрузка"
"Time, ms": "Время, мс"
"Tokens saved": "Экономия токенов"
"Masked: {names}.": "Скрыто: {names}."
"Faint tools are not offered. The dashed line is the cut, and a dot is the total.":
  "Бледные инструменты не предлагаются. Пунктир — порог, точка — сумма."
"prefetched": "предзагружен"
"always": "всегда"
"no slot left": "нет места"
"The draft equals what is published. Edits below take effect once you publish.":
  "Черновик совпадает с опубликованным. Правки ниже вступят в силу после публикации."
"Measuring recall…": "Измеряется полнота…"
"Overall": "Всего"
"Measured on {count:# model-labelled request|# model-labelled requests} outside the examples, of which {worse:#} got worse.":
  "Измерено на {count:# запросе|# запросах|# запросах} с разметкой модели, не входящих в примеры. Хуже стало у {worse:#}."
"What changed (optional)": "Что изменилось (необязательно)"
"Publish": "Опубликовать"
"Discard the draft": "Сбросить черновик"
"Examples": "Примеры"
"Published. It applies from the next message.": "Опубликовано. Действует со следующего сообщения."
"Keywords, one a line": "Ключевые слова, по одному в строке"
"A final star accepts any ending.": "Звёздочка в конце допускает любое окончание."
"Examples, one a line": "Примеры, по одному в строке"
"Write [dashboard] or [dataset] for a name.": "Вместо названия пишите [dashboard] или [dataset]."
"Save to the draft": "Сохранить в черновик"
"Fewest slots": "Минимум мест"
"Most slots": "Максимум мест"
"For the previous turn": "Для прошлого хода"
"Cut": "Порог"
"Weights and slots": "Веса и места"
"As shipped": "Исходная"
"in use": "действует"
"Go back to this": "Вернуться к ней"
"Export the version in use": "Выгрузить действующую версию"
"Import as the draft": "Загрузить как черновик"
"Back to version {number}": "Возврат к версии {number}"

# ui/settings
"Your Superset sign-in on {name}": "Ваш вход в Superset на {name}"
"User name": "Имя пользователя"
"Password": "Пароль"
"Save and test": "Сохранить и проверить"
"Current password": "Текущий пароль"
"New password": "Новый пароль"
"Once more": "Ещё раз"
"Changing it signs you out everywhere, here too.": "После смены вы выйдете везде, и здесь тоже."
"Change the password": "Сменить пароль"
"The two new passwords differ. Type them again.": "Новые пароли не совпадают. Введите их ещё раз."
"Keep the newest": "Хранить последних"
"Keep for days": "Хранить дней"
"For each environment. With both empty, all are kept. The newest intact copy of a dashboard is never deleted.":
  "Для каждого окружения. Если оба поля пусты, хранятся все. Самый новый исправный бэкап дашборда не удаляется никогда."
"Save": "Сохранить"
"Git remote": "Удалённый репозиторий git"
"It is fetched before each use and pushed after each commit. A token in it is stored encrypted.":
  "Данные забираются перед каждым использованием и отправляются после каждого коммита. Токен в адресе хранится зашифрованным."
"A migrated dataset uses the target's own database. Say here which databases correspond. Those with equal names do already.":
  "Перенесённый датасет использует собственную базу целевого окружения. Укажите здесь, какие базы соответствуют друг другу. Одноимённые уже соответствуют."
"Mapping needs two environments. Add another one first.":
  "Для сопоставления нужны два окружения. Сначала добавьте ещё одно."
"Catalog": "Каталог"
"Unmap": "Убрать сопоставление"
"Schemas whose names differ (optional)": "Схемы с разными именами (необязательно)"
"Catalogs whose names differ (optional)": "Каталоги с разными именами (необязательно)"
"Map these databases": "Сопоставить эти базы"
"Your new conversations start with these settings.":
  "С этими настройками начинаются ваши новые диалоги."
"Add an environment": "Добавить окружение"
"Service account": "Служебная учётная запись"
"Unchanged": "Без изменений"
"Sign-in": "Способ входа"
"CA certificate (PEM), if Superset's is not publicly trusted":
  "Сертификат УЦ (PEM), если у Superset частный сертификат"
"Protected: only admins confirm changes": "Защищено: изменения подтверждают только администраторы"
"Four eyes: nobody confirms their own request": "Четыре глаза: никто не подтверждает свой запрос"
"Own sign-in: people use their own Superset accounts and permissions":
  "Свой вход: каждый работает под своей учётной записью и со своими правами в Superset"
"Test the connection": "Проверить соединение"
"Testing…": "Проверка…"
"Every user can search and quote these in any conversation. A file replaces the runbook of the same name.":
  "Любой пользователь может искать по ним и цитировать их в любом диалоге. Файл заменяет регламент с тем же именем."
"Files": "Файлы"
"Add": "Добавить"
"Remove {name} for good": "Удалить {name} навсегда"
"Next: {time}": "Следующий запуск: {time}"
"Paused": "Приостановлено"
"Test the webhook": "Проверить вебхук"
"Pause": "Приостановить"
"Resume": "Возобновить"
"Sent.": "Отправлено."
"Run": "Что запускать"
"When (cron)": "Когда (cron)"
"Time zone": "Часовой пояс"
"No webhook": "Без вебхука"
"With a webhook": "С вебхуком"
"Add the schedule": "Добавить расписание"
"API tokens": "Токены API"
"Valid for days": "Срок, дней"
"Issue a token": "Выпустить токен"
"Copy it now. It is not shown again.": "Скопируйте его сейчас. Больше он показан не будет."
"Token “{name}”, valid until {time}": "Токен «{name}», действует до {time}"
"Revoke": "Отозвать"
"Tools switched off for everybody": "Инструменты, отключённые для всех"
"None: all tools are enabled": "Нет: включены все инструменты"
"Further tools that need confirmation": "Другие инструменты, требующие подтверждения"
"Tools that change Superset or make a commit always need it.":
  "Инструментам, которые меняют Superset или создают коммит, оно нужно всегда."
"Never send data rows to the model": "Никогда не отправлять модели строки данных"
"People still see the results of SQL. The model gets names, definitions, counts and error messages.":
  "Люди по-прежнему видят результаты SQL. Модель получает имена, определения, количества и сообщения об ошибках."
"Add a user": "Добавить пользователя"
"disabled": "отключён"
"locked out": "заблокирован"
"Single sign-on": "Единый вход"
"Enable": "Включить"
"Disable": "Отключить"
"The provider sets the role again at the next sign-in.":
  "При следующем входе роль снова задаст провайдер."
"Reset the password": "Сбросить пароль"
"Abandon what cannot be finished": "Бросить то, что нельзя завершить"
"Banners left on an earlier server: {titles}.": "Баннеры, оставшиеся на прежнем сервере: {titles}."
"Either enter extra headers, or remove them.":
  "Либо введите дополнительные заголовки, либо удалите их."
"Extra headers for a gateway, one a line": "Дополнительные заголовки для шлюза, по одному в строке"
"For a server that is gone. A banner or half a change may then stay on it.":
  "Для сервера, которого больше нет. На нём может остаться баннер или часть изменения."
"Forget them": "Забыть их"
"Mappings, backups, schedules and history follow. Your scripts do not.":
  "Сопоставления, бэкапы, расписания и история сохранятся. Свои скрипты поправьте сами."
"New name": "Новое имя"
"Remove the extra headers": "Удалить дополнительные заголовки"
"Removed {name}.": "Окружение {name} удалено."
"Removing…": "Удаление…"
"They are stored encrypted, and never shown again.":
  "Они хранятся в зашифрованном виде и больше не показываются."
"{old} is now called {new}.": "{old} теперь называется {new}."

# ui/shell
"{count:# request awaits|# requests await} your decision":
  "{count:# запрос ждёт|# запроса ждут|# запросов ждут} вашего решения"
"Role: {role}": "Роль: {role}"
"Language": "Язык"
"Sign out": "Выйти"
"Use the target's own": "Использовать имеющееся на цели"
"Replace the target's own": "Заменить имеющееся на цели"
"Go without the rules": "Обойтись без правил"
"Overwrite them": "Перезаписать их"
"Keep them": "Сохранить их"
"By name": "По названию"
"Last changed first": "Сначала недавно изменённые"
"{title}: done and verified. {counts}.": "{title}: выполнено и проверено. Итог: {counts}."
"{title}: done and verified.": "{title}: выполнено и проверено."
"{count:# object|# objects} created": "{count:создан # объект|созданы # объекта|создано # объектов}"
"{count:# object|# objects} changed":
  "{count:изменён # объект|изменены # объекта|изменено # объектов}"
"{count:# object|# objects} removed": "{count:удалён # объект|удалены # объекта|удалено # объектов}"
"{count:# banner|# banners} put up":
  "{count:показан # баннер|показаны # баннера|показано # баннеров}"
"{count:# banner|# banners} scheduled":
  "{count:запланирован # баннер|запланированы # баннера|запланировано # баннеров}"
"{count:# banner|# banners} removed": "{count:снят # баннер|сняты # баннера|снято # баннеров}"
"{count:#} to create": "{count:#} создать"
"{count:#} to change": "{count:#} изменить"
"{count:#} to remove": "{count:#} удалить"
"{name} has {total:# alert or report|# alerts and reports}: {counts}.":
  "На {name} {total:# алерт или отчёт|# алерта и отчёта|# алертов и отчётов}: {counts}."
"{count:#} failing": "{count:# падает|# падают|# падают}"
"{count:#} stuck": "{count:# завис|# зависли|# зависли}"
"{count:#} at risk": "{count:#} под угрозой"
"{count:#} paused": "{count:#} на паузе"
"{count:#} working": "{count:# работает|# работают|# работают}"
"Checked {total:# chart|# charts} on {name}: {counts}.":
  "На {name} {total:проверен # график|проверены # графика|проверено # графиков}: {counts}."
"{count:#} broken": "{count:# сломан|# сломаны|# сломано}"
"{count:#} unchecked": "{count:#} проверить не удалось"
"{count:#} slow": "{count:# медленный|# медленных|# медленных}"
"{count:#} empty": "{count:# пустой|# пустых|# пустых}"
"{count:# dashboard|# dashboards}": "{count:# дашборд|# дашборда|# дашбордов}"
"{count:# chart|# charts}": "{count:# график|# графика|# графиков}"
"{count:# dataset|# datasets}": "{count:# датасет|# датасета|# датасетов}"
"{count:# filter|# filters}": "{count:# фильтр|# фильтра|# фильтров}"
"{count:# alert or report|# alerts and reports}":
  "{count:# алерт или отчёт|# алерта и отчёта|# алертов и отчётов}"
"{count:# role|# roles}": "{count:# роль|# роли|# ролей}"
"{count:# user|# users}": "{count:# пользователь|# пользователя|# пользователей}"
"{count:# row-level security rule|# row-level security rules}":
  "{count:# правило|# правила|# правил} доступа к строкам"
"Found {things} on {name}.": "На {name} есть {things}."
"On {name}, {subject} is used by {things:list}.": "На {name} от {subject} зависят: {things:list}."
"This change would break {things:list} on {name}.": "Это изменение сломает на {name} {things:list}."
"something": "кое-что"
"{number:#}": "{number:#}"
"{number:compact}": "{number:compact}"
"MM/DD/YYYY": "DD.MM.YYYY"
"account on {name}": "учётная запись на {name}"
"Change applied": "Изменение применено"
"Change started": "Изменение начато"
"Backup downloaded": "Бэкап скачан"
"Backup taken": "Бэкап создан"
"Banners forgotten": "Баннеры забыты"
"Branch created": "Ветка создана"
"Request confirmed": "Запрос подтверждён"
"Conversation archived": "Диалог убран в архив"
"Conversation restored": "Диалог возвращён из архива"
"Database unmapped": "Сопоставление базы снято"
"Databases mapped": "Базы сопоставлены"
"Request denied": "Запрос отклонён"
"Release came due": "Наступило время релиза"
"Environment removed": "Окружение удалено"
"Environment renamed": "Окружение переименовано"
"Environment saved": "Окружение сохранено"
"Request expired": "Срок запроса истёк"
"Change failed": "Изменение не удалось"
"File attached": "Файл приложен"
"File read again": "Файл прочитан заново"
"Incident acknowledged": "Инцидент принят в работу"
"Incident snoozed": "Инцидент отложен"
"Job cancelled": "Задача отменена"
"Message sent": "Сообщение отправлено"
"Messages added": "Сообщения добавлены"
"Own sign-in removed": "Собственный вход удалён"
"Own sign-in saved": "Собственный вход сохранён"
"Password set": "Пароль задан"
"Request waiting": "Запрос ожидает решения"
"Role changed": "Роль изменена"
"Change rolled back": "Изменение откачено"
"Router published": "Маршрутизатор опубликован"
"Runbook added": "Регламент добавлен"
"Runbook removed": "Регламент удалён"
"Schedule added": "Расписание добавлено"
"Schedule edited": "Расписание изменено"
"Schedule paused": "Расписание приостановлено"
"Schedule removed": "Расписание удалено"
"Schedule resumed": "Расписание возобновлено"
"Release scheduled": "Релиз запланирован"
"Service token issued": "Выпущен служебный токен"
"Settings changed": "Настройки изменены"
"Sign-in failed": "Неудачный вход"
"Signed in": "Вход"
"Signed out": "Выход"
"Plan out of date": "План устарел"
"Token issued": "Токен выпущен"
"Token revoked": "Токен отозван"
"Tool called": "Вызван инструмент"
"Change undone": "Изменение отменено"
"User added": "Пользователь добавлен"
"User disabled": "Пользователь отключён"
"User enabled": "Пользователь включён"
"Request withdrawn": "Запрос отозван"
"Superset account": "Учётная запись Superset"
"Banners left up": "Оставшиеся баннеры"
"CA certificate": "Сертификат CA"
"Catalogs": "Каталоги"
"Deleted": "Удалено"
"Extra headers": "Дополнительные заголовки"
"Former name": "Прежнее название"
"Switched on": "Включено"
"Characters": "Символов"
"Note": "Примечание"
"System user": "Пользователь ОС"
"Plan's checksum": "Контрольная сумма плана"
"Schedule": "Расписание"
"Mapped to": "Сопоставлена с"
"Server": "Сервер"
"Size, in bytes": "Размер, в байтах"
"Through": "Через"
"Chat": "Чат"

# ui/sign_in
"Operate Apache Superset by conversation.": "Управляйте Apache Superset в диалоге."
"Sign in": "Войти"

# ui/widgets
"{objection} It waits on the Changes page.": "{objection} Запрос ждёт на странице «Изменения»."
"Asked by {user}. Request {id} expires at {time}.":
  "Запрос от {user}. Срок запроса {id} истекает {time}."
"Reason (optional)": "Причина (необязательно)"
"Confirm": "Подтвердить"
"Deny": "Отклонить"
"Cancel the request": "Отменить запрос"
"Today": "Сегодня"
"Yesterday": "Вчера"
"Cancel": "Отменить"
"Native tools": "Вызов инструментов"
"The chat model calls tools itself. The event agent's settings do not apply.":
  "Модель чата сама вызывает инструменты. Настройки агента событий не действуют."
"Dual agent": "Два агента"
"Tools, limits and the event agent": "Инструменты, лимиты и агент событий"
"Tools switched off": "Отключённые инструменты"
"Model steps in a turn": "Шагов модели за ход"
"Reads at once": "Чтений одновременно"
"Timeout for reads, s": "Тайм-аут чтения, с"
"Memory, tokens": "Память, токенов"
"Event agent's model": "Модель агента событий"
"The chat model": "Модель чата"
"Event agent's system prompt": "Системный промпт агента событий"
"Event agent's extra request body (JSON)": "Дополнительное тело запроса агента событий (JSON)"
"The extra request body must be a JSON object without the keys {keys}.":
  "Дополнительное тело запроса должно быть объектом JSON без ключей {keys}."
"Newer": "Новее"
"Older": "Старее"
"Open": "Открыть"
"Continue": "Продолжить"
"More options": "Другие параметры"
"Choose or type": "Выберите или введите"
"it is larger than {megabytes} MB": "он больше {megabytes} МБ"
"its aliases make it over {times} times as large": "ссылки YAML увеличивают его более чем в {times} раз"
"it has more than {values:# value|# values}, or more than {levels:# level|# levels}":
  "в нём больше {values:# значения|# значений|# значений} или больше {levels:# уровня|# уровней|# уровней}"
"The backup {id} is damaged, or unpacks to more than a backup may hold, in {files}. Use another one, or back up fewer dashboards at a time.": "Бэкап {id} повреждён или после распаковки больше допустимого: {files}. Возьмите другой или копируйте меньше дашбордов за раз."

# mirror
"Nothing has this name.": "Ничего с таким именем нет."
"not known": "неизвестно"
"dashboard, chart or dataset": "дашборд, график или датасет"
"changed; an operator can see how": "изменены; подробности видны оператору"
"Its database connections have only the settings that are known to hold no secret. Complete them after an import that creates them.":
  "У подключений к базам в нём оставлены только заведомо несекретные настройки. Если импорт создаст эти подключения, дополните их."
"Superset's message may quote a row-level security rule, so only operators can read it.":
  "Сообщение Superset может цитировать правило доступа к строкам, поэтому оно видно только операторам."
"Superset's message may name a recipient, so only operators can read it.":
  "В сообщении Superset может быть назван получатель, поэтому оно видно только операторам."
"-- Its SQL may hold a row-level security rule, so only operators can read it.":
  "-- В его SQL может быть правило доступа к строкам, поэтому он виден только операторам."
"Operators and admins can read more of this plan.":
  "Операторам и администраторам этот план виден подробнее."
"A change of access":
  "Изменение доступа"
"Operators and admins can read how this change ended.":
  "Итог этого изменения виден операторам и администраторам."
"This answer was written for a role that may read more, so it is not shown.":
  "Этот ответ написан для роли с более широкими правами, поэтому он не показан."
"{name} is still being read. Try again later.":
  "Другое чтение {name} ещё не закончилось. Повторите позже."
"The mirror is off, so no history is kept. An admin can switch it on in Settings.":
  "Зеркало выключено, поэтому история не ведётся. Администратор может включить его в настройках."
"Restore the {kind} “{name}” on {target} to version {version}, of {time:exact_time}":
  "Вернуть {kind} «{name}» в {target} к версии {version} от {time:exact_time}"
"“{name}” has no version {version} to restore. Use one of: {known}.":
  "У «{name}» нет версии {version}, которую можно вернуть. Выберите из: {known}."
"“{name}” was edited between {after:exact_time} and {until:exact_time}. It is restored as it was before.":
  "«{name}» правили между {after:exact_time} и {until:exact_time}. Возвращается состояние до этой правки."
"This takes back {count:# later version|# later versions}, by {authors}.":
  "Это отменяет {count:# более позднюю версию|# более поздние версии|# более поздних версий}. Авторы: {authors}."
"Whether it was embedded is not known, so it comes back without.":
  "Был ли он встроен, неизвестно, поэтому он вернётся без встраивания."
"No earlier version of “{name}” is known. A backup or a commit may have one.":
  "Более ранняя версия «{name}» неизвестна. Она может быть в бэкапе или коммите."
"No version of “{name}” is known from {time:exact_time}. The earliest is from {earliest:exact_time}.":
  "Версия «{name}» на {time:exact_time} неизвестна. Самая ранняя — от {earliest:exact_time}."
"“{name}” had been deleted by {time:exact_time}. Give a time before {deleted:exact_time}.":
  "К {time:exact_time} объект «{name}» уже был удалён. Укажите время до {deleted:exact_time}."
"The {kind} “{name}” used what comes back, but has been edited since, so it stays as it is. Its history has the version from before.":
  "Объект «{name}» ({kind}) использовал то, что возвращается, но с тех пор изменён и останется как есть. Прежняя версия есть в его истории."
"How “{name}” was then is not known, so it stays as it is.":
  "Каким тогда был объект «{name}», неизвестно, поэтому он останется как есть."
"Owners, roles and tags are as of {time:exact_time}.":
  "Владельцы, роли и теги — на {time:exact_time}."
"{count:# asset|# assets} on {name} could not be read, and {count:is|are} not covered: {names}. {cause}":
  "На {name} не удалось прочитать {count:# объект, и он не учтён|# объекта, и они не учтены|# объектов, и они не учтены}: {names}. {cause}"
"{summary} {count:# object|# objects} could not be read, and {count:was|were} not compared.":
  "{summary} Не удалось прочитать и сравнить {count:# объект|# объекта|# объектов}."
"Migrate {count:# dashboard|# dashboards} from {source} to {target}":
  "Перенести {count:# дашборд|# дашборда|# дашбордов} с {source} на {target}"
"Overwrite the edits to {count:# dashboard|# dashboards} on {target} from {source}":
  "Перезаписать правки {count:# дашборда|# дашбордов|# дашбордов} на {target} версией с {source}"
"{summary} {count:# object has|# objects have} changed on {name} since they were equal.":
  "{summary} С тех пор как они совпадали, на {name} {count:изменился # объект|изменились # объекта|изменилось # объектов}."
"“{name}”, edited on {environment} by: {authors}":
  "«{name}»: правка в {environment}, автор: {authors}"
"“{name}”, deleted on {environment} by: {authors}":
  "«{name}»: удаление в {environment}, автор: {authors}"
"{count:#} more": "ещё {count:#}"
"The mirror is off, so drift is not followed.":
  "Зеркало выключено, поэтому расхождения не отслеживаются."
"{name} is shown as it was on {time}.": "{name} показано по состоянию на {time}."
"The mirror is Dashwarden's copy of each environment, with every version seen. It gives the history of edits, and quick search, lineage and drift.":
  "Зеркало — это копия каждого окружения в Dashwarden со всеми замеченными версиями. Оно даёт историю правок, быстрый поиск, зависимости и расхождения."
"Keep a mirror": "Вести зеркало"
"Read every, in seconds": "Читать каждые, секунд"
"Keep old versions for, in days": "Хранить старые версии, дней"
"With no days, all are kept. Switching it off deletes nothing.":
  "Если срок не указан, хранятся все. Выключение ничего не удаляет."
"Backups and checks that run by themselves. On a protected environment, the history of edits announces those made directly in Superset.":
  "Бэкапы и проверки, которые запускаются сами. Для защищённого окружения история правок сообщает о тех, что сделаны прямо в Superset."
"Read {done:#} of {total:# asset|# assets}":
  "{done:Прочитан #|Прочитаны #|Прочитано #} из {total:# объекта|# объектов|# объектов}"
"The last reading failed: {cause}": "Последнее чтение не удалось: {cause}"
"{count:# asset|# assets}, as of {time}.":
  "{count:# объект|# объекта|# объектов} по состоянию на {time}."
"Its assets have not been read yet.": "Его объекты ещё не прочитаны."
"Not before": "Не раньше"
"Approved by": "Подтвердил"
"By": "Автор"
"Only edits made in Superset": "Только правки, сделанные в Superset"
"Edits since they were last equal": "Правки с момента последнего совпадения"
"Fields": "Поля"
"Found in": "Где найдено"
"Read everything again": "Перечитать всё"
"Found": "Найдено"
"Owner": "Владелец"
"Its charts and datasets": "Его графики и датасеты"
"Order": "Порядок"
"draft": "черновик"
"first seen": "впервые замечен"
"published": "опубликован"
"Search assets": "Поиск объектов"
"{summary} The first {count:is|# are} shown.":
  "{summary} {count:Показан #|Показаны первые #|Показаны первые #}."
"Show the history of edits": "История правок"
"Found {count:# edit|# edits} on {name}, {direct:#} of them made directly in Superset.":
  "На {name} {count:найдена # правка|найдены # правки|найдено # правок}, из них прямо в Superset — {direct:#}."
"Edits made in Superset are known from {time:time} on. Several between two readings appear as one, under whoever saved last. An author is named only where Superset's records show who it was.":
  "Правки, сделанные в Superset, известны начиная с {time:time}. Несколько правок между двумя чтениями показаны как одна, под именем того, кто сохранил последним. Автор назван, только если это видно из записей Superset."
"{summary} None is under the name “{user}”. Leave that out to see the others.":
  "{summary} Под именем «{user}» правок нет. Уберите имя, чтобы увидеть остальные."
"{summary} The latest is to “{name}”, as of {time:time}. Its author: {author}.":
  "{summary} Последняя — в «{name}», на {time:time}. Автор: {author}."
"“{time}” is in the future. Give a time in the past.":
  "«{time}» — в будущем. Укажите прошедшее время."
"The row-level security rules of {dataset} were different then. They stay as they are now.":
  "Правила доступа к строкам у {dataset} тогда были другими. Они остаются такими, как сейчас."
"No earlier version of “{name}” itself is known. To put its charts and datasets back, give a time, or name one of them.":
  "Более ранних версий самого «{name}» нет. Чтобы вернуть его графики и датасеты, укажите время или назовите один из них."
"“{name}” names several: {kinds}. Say which kind.":
  "«{name}» — имя нескольких объектов: {kinds}. Укажите вид."
"{title}, overwriting {count:# edit|# edits} on {target}":
  "{title}, перезаписав {count:# правку|# правки|# правок} на {target}"
"Restore a version": "Вернуть версию"
"Give either a version or a time, not both.": "Укажите либо версию, либо время, но не оба сразу."
"Bring back “{name}”": "Вернуть «{name}»"
"Put “{name}” back as it was": "Вернуть «{name}» как было"
"Mirror": "Зеркало"
"Or add to --args: {choice}": "Или добавьте в --args: {choice}"
"second": "секунда"
"minute": "минута"
"hour": "час"
"day": "день"
"week": "неделя"
"month": "месяц"
"quarter": "квартал"
"year": "год"
"Delete {names} on {target}": "Удалить {names} на {target}"
"An undo brings them back under new ids, without people's favourites.":
  "Отмена вернёт их под новыми id и без отметок «избранное»."
"The links to them in these will lead nowhere: {names}.":
  "Ссылки на них перестанут работать здесь: {names}."
"These have no dataset, so an undo cannot bring them back: {names}.":
  "У них нет датасета, поэтому отмена не сможет их вернуть: {names}."
"text": "текст"
"text that is not empty": "непустой текст"
"text of 1 to 250 characters": "текст длиной от 1 до 250 символов"
"letters, digits and dashes, not digits alone": "буквы, цифры и дефисы, но не одни цифры"
"true or false": "true или false"
"a whole number": "целое число"
"a whole number of seconds": "целое число секунд"
"a whole number, not below 0": "целое число не меньше 0"
"a list of names": "список имён"
"a list": "список"
"a JSON object": "объект JSON"
"VERTICAL or HORIZONTAL": "VERTICAL или HORIZONTAL"
"A {kind} has no field {path}.": "Поля {path} нет ({kind})."
"{path} must be {expected}, and {value} is not.":
  "Для {path} ожидается {expected}, а указано {value}."
"{lack} These can be set: {paths}.": "{lack} Можно задать: {paths}."
"“{chart}” has had no setting {name}. Superset ignores one that it does not know.":
  "У «{chart}» не было настройки {name}. Неизвестную настройку Superset пропускает."
"{path} cannot be cleared. Give it a value.": "{path} нельзя очистить. Задайте значение."
"{path} has no fields of its own. Set it whole.":
  "У {path} нет вложенных полей. Задайте значение целиком."
"Update {names} on {target}": "Изменить {names} на {target}"
"Its SQL is not run before it is confirmed.": "Его SQL не выполняется до подтверждения."
"{dataset} keeps its present columns, so refresh it afterwards. {cause}":
  "У {dataset} остаются прежние столбцы, поэтому потом обновите его. {cause}"
"{name} is damaged, or is not a ZIP file ({cause}). Export it from Superset again.":
  "{name} повреждён или это не ZIP-файл ({cause}). Экспортируйте его из Superset заново."
"{name} has more than {files:# file|# files} or {size} MB. Import it in parts.":
  "В {name} больше {files:# файла|# файлов|# файлов} или {size} МБ. Импортируйте по частям."
"{source} has no dashboards to export.": "На {source} нет дашбордов для экспорта."
"Superset could not import its own export, so none was saved. Check the dashboards for a chart that has lost its dataset. {cause}":
  "Superset не смог бы импортировать собственный экспорт, поэтому он не сохранён. Проверьте, нет ли на дашбордах графика без датасета. {cause}"
"Import {names} from {file} to {target}": "Импортировать {names} из {file} в {target}"
"The export's database {database} is not known on {target}. {count:# dataset uses|# datasets use} it, such as {example}. Choose a connection for it: {present}. Dashwarden never creates one.":
  "База данных {database} из экспорта неизвестна на {target}. Её {count:использует # датасет|используют # датасета|используют # датасетов}, например {example}. Выберите для неё подключение: {present}. Dashwarden никогда не создаёт подключений."
"{name} has no YAML files under dashboards/, charts/ or datasets/. Give an export of Superset 1.0 or later.":
  "В {name} нет YAML-файлов в dashboards/, charts/ или datasets/. Нужен экспорт из Superset 1.0 или новее."
"The export uses no database {names}. It has: {known}.":
  "В экспорте нет базы {names}. В нём есть: {known}."
"it needs the {kind} {uuid}, which has no file and is not on {target}":
  "ему нужен объект {uuid} ({kind}), которого нет ни в файлах, ни на {target}"
"{other} has the same UUID, and other content": "у {other} тот же UUID, но другое содержимое"
"it is a template that preset-cli has to fill in, and none is evaluated here":
  "это шаблон, который должен заполнить preset-cli, а здесь шаблоны не вычисляются"
"“{chart}” goes without the layers that its file names only by their ids.":
  "«{chart}» остаётся без слоёв, которые в его файле указаны только по id."
"column": "столбец"
"“{name}” is not one object. Name just one.": "«{name}» — не один объект. Укажите только один."
"The dashboard's default filters: {names}.": "Фильтры дашборда по умолчанию: {names}."
"The row limit of {count:#} was reached, so there may be more.":
  "Достигнут лимит строк ({count:#}), поэтому их может быть больше."
"A series limit keeps only the first {count:#} series of {metrics}.":
  "Лимит рядов оставляет от {metrics} только {count:# первый ряд|# первых ряда|# первых рядов}."
"The chart applies these, and the numbers here are without them: {transforms}.":
  "График применяет эти преобразования, а числа здесь даны без них: {transforms}."
"running total": "нарастающий итог"
"rolling window": "скользящее окно"
"resampling": "передискретизация"
"contribution": "доля в итоге"
"sum": "сумма"
"mean": "среднее"
"standard deviation": "стандартное отклонение"
"time shift by {shifts} (shown as {comparison})":
  "сдвиг во времени на {shifts} (показан как {comparison})"
"{metrics} is cumulative: each value is a running total that includes all before it.":
  "{metrics} — нарастающий итог: каждое значение включает все предыдущие."
"{metrics} is a rolling {function} over {window:# period|# periods}.":
  "{metrics} — скользящее значение ({function}) за {window:# период|# периода|# периодов}."
"{metrics} is resampled to {rule} by the method {method}, so rows may be merged or filled in.":
  "Значения {metrics} приведены к шагу {rule} методом {method}, поэтому строки могут быть объединены или дополнены."
"{names} is a contribution: a share of its row's total.":
  "{names} — доля в итоге своей строки."
"{names} is a contribution: a share of its column's total.":
  "{names} — доля в итоге своего столбца."
"The bins are cumulative: each includes all before it.":
  "Интервалы накопительные: каждый включает все предыдущие."
"The bins are normalized: they hold shares, and not counts.":
  "Интервалы нормированы: в них доли, а не количества."
"Neither the chart nor its dataset has a time column. Use a filter instead.":
  "Ни у графика, ни у его датасета нет столбца времени. Используйте фильтр."
"time comparison": "сравнение периодов"
"forecast": "прогноз"
"paging": "постраничный вывод"
"totals": "итоги"
"matrix": "матрица"
"The query of a chart of type {type} is not known in full. These are its metrics by its columns.":
  "Запрос графика типа {type} известен не полностью. Здесь его метрики в разрезе его столбцов."
"These settings are left out: {settings}.": "Эти настройки не учтены: {settings}."
"The default of “{name}” is set in the browser.":
  "Значение «{name}» по умолчанию задаётся в браузере."
"no data": "нет данных"
"The numbers could not be measured. {cause}": "Не удалось измерить цифры. {cause}"
"The saved query of “{name}” would give old numbers and cannot be rebuilt, so it is removed. API clients get no data from the chart until it is saved in Superset.":
  "Сохранённый запрос «{name}» давал бы старые числа, а построить его заново нельзя, поэтому он удаляется. Клиенты API не получат данных графика, пока его не сохранят в Superset."
"These come back with their retired type, which {target} cannot draw: {charts}.":
  "Эти графики возвращаются со своим устаревшим типом, который {target} не может нарисовать: {charts}."
"These send the data of “{name}” from its saved query, and may fail until then: {names}.":
  "Они отправляют данные «{name}» по сохранённому запросу и до тех пор могут не работать: {names}."
"{names:This uses|These use} what it loses, and would break: {names}.":
  "{names:Использует то, что пропадёт, и сломается|Используют то, что пропадёт, и сломаются|Используют то, что пропадёт, и сломаются}: {names}."
"{count:# more number is|# more numbers are} not computed.":
  "Ещё {count:# значение не вычислено|# значения не вычислены|# значений не вычислено}."
"A model wrote this, so it is not tried and no numbers are computed for it.":
  "Это написала модель, поэтому пробного запуска не было и цифры не рассчитаны."
"{old} → {new}": "{old} → {new}"
"The {seconds:# second|# seconds} for numbers ran out.":
  "Отведённые на цифры {seconds:#} с истекли."
"fails": "ошибка"
"The {kind} “{name}” is needed by: {users}. Delete or change those first.":
  "Объект «{name}» ({kind}) нужен здесь: {users}. Сначала удалите или измените их."
"The row-level security rules of these datasets were not read, so they could show rows that their source hides: {datasets}. Only an admin's account in Superset can read rules. Use one there, and commit or back up again if this is from a file. If you choose “Go without the rules”, the datasets arrive with none.":
  "Правила доступа к строкам этих датасетов не прочитаны, поэтому они могут показать строки, скрытые в источнике: {datasets}. Читать правила в Superset может только администратор. Подключите там его учётную запись, а если данные взяты из файла, повторите коммит или бэкап. Если выбрать «Обойтись без правил», датасеты будут перенесены без них."
"It is not known whether these datasets had row-level security rules, so they arrive with none: {datasets}. Superset's exports and our files of format 1 hold no rules, and only an admin's account can read them.":
  "Неизвестно, были ли у этих датасетов правила доступа к строкам, поэтому они переносятся без правил: {datasets}. В экспорте Superset и в наших файлах формата 1 правил нет, а прочитать их может только учётная запись администратора."
"Of the dataset {dataset}, only what is needed comes along: {names}.":
  "Из датасета {dataset} переносится только необходимое: {names}."
"The dataset {dataset} stays as it is on {target}, although these differ at the source: {names}. To bring them too, name it among the datasets.":
  "Датасет {dataset} остаётся на {target} как есть, хотя в источнике отличается: {names}. Чтобы перенести и это, укажите его среди датасетов."
"{summary} {other:# chart has|# charts have} different numbers, {same:# has|# have} the same, and {unknown:#} could not be compared.":
  "{summary} У {other:# графика|# графиков|# графиков} числа различаются, у {same:#} совпадают, у {unknown:#} сравнить их не удалось."
"The definitions are the same.": "Определения совпадают."
"{here:# row|# rows} on {source}, {there:#} on {target}":
  "{here:# строка|# строки|# строк} на {source}, {there:#} на {target}"
"{column}: {here} on {source}, {there} on {target}":
  "{column}: {here} на {source}, {there} на {target}"
"Only one has these columns: {names}": "Эти столбцы есть только с одной стороны: {names}"
"{count:# row differs|# rows differ}":
  "{count:Различается # строка|Различаются # строки|Различаются # строк}"
"On {name}: {cause}": "На {name}: {cause}"
"sum of {name}": "сумма {name}"
"part of {names}": "часть {names}"
"Everything is left out. Keep at least one object.": "Исключено всё. Оставьте хотя бы один объект."
"Left out: {names}.": "Исключено: {names}."
"These come although they were left out, as the rest needs them: {names}.":
  "Они переносятся, хотя были исключены, так как нужны остальным: {names}."
"These new charts will be on no dashboard: {names}.":
  "Этих новых графиков не будет ни на одном дашборде: {names}."
"The table {name} is gone.": "Таблицы {name} больше нет."
"The metric {name} is gone from {dataset}.": "Метрики {name} больше нет в {dataset}."
"The column {name} is gone.": "Столбца {name} больше нет."
"The column {name} is gone from {table}.": "Столбца {name} больше нет в {table}."
"{gone} The database now has {names}.": "{gone} Теперь в базе есть {names}."
"{gone} It has {names}.": "{gone} В нём есть {names}."
"{gone} The table now has {names}.": "{gone} Теперь в таблице есть {names}."
"Replace {old} with {new}": "Заменить {old} на {new}"
"Replace {old}…": "Заменить {old}…"
"The table {table} is gone from {database}. If it was renamed, replace the references to it.":
  "Таблицы {table} больше нет в {database}. Если её переименовали, замените ссылки на неё."
"In {dataset}, these calculated columns hide the table's own: {names}.":
  "В {dataset} эти вычисляемые столбцы скрывают столбцы таблицы: {names}."
"The column types of {dataset} are not checked, as Superset tells them only to an account that its login form accepts and that has “can external metadata on Datasource”.":
  "Типы столбцов {dataset} не проверены: Superset сообщает их только учётной записи, которую принимает его форма входа и у которой есть право «can external metadata on Datasource»."
"If {gone} of {dataset} was only renamed to {added}, replace the references instead. That keeps its description and fixes what uses it.":
  "Если {gone} в {dataset} просто переименовали в {added}, лучше замените ссылки. Так сохранится описание и починится всё, что его использует."
"{database} has no table {name}.": "В {database} нет таблицы {name}."
"The table {table} has no column {name}.": "В таблице {table} нет столбца {name}."
"No dataset on {place} has or reads “{name}”.":
  "Ни один датасет на {place} не содержит и не читает «{name}»."
"The table {name} was not found in its database.": "Таблица {name} не найдена в своей базе."
"The SQL of {dataset} has no {name}.": "В SQL датасета {dataset} нет {name}."
"“{name}” is a virtual dataset, not a table. To rename it, update its name.":
  "«{name}» — виртуальный датасет, а не таблица. Чтобы переименовать его, измените его название."
"{name} could mean more than one on {environment}: {places}. Give the table with its schema, and if need be the database.":
  "На {environment} {name} может означать несколько объектов: {places}. Укажите таблицу со схемой, а если нужно — и базу."
"Refresh {names} on {target}": "Обновить {names} на {target}"
"{dataset} cannot be refreshed. {cause}": "{dataset} нельзя обновить. {cause}"
"{name} cannot be written into SQL: Superset would read it as Jinja.":
  "{name} нельзя записать в SQL: Superset примет это за Jinja."
"These rewritten rules were tried, and work: {names}.":
  "Эти переписанные правила проверены и работают: {names}."
"The rewritten rule “{rule}” could not be tried on {dataset}: {cause}":
  "Переписанное правило «{rule}» не удалось проверить на {dataset}: {cause}"
"The rewritten rule “{rule}” fails on {dataset}: {cause} Correct the rule, or go ahead if what it needs is yet to come.":
  "Переписанное правило «{rule}» не работает на {dataset}: {cause} Исправьте правило или продолжайте, если то, что ему нужно, ещё появится."
"In the rewritten rule “{rule}”, the database does not take {name} for a name of {dataset}. Put it into the rule yourself, in quotes, and repair again.":
  "В переписанном правиле «{rule}» база данных не считает {name} именем из {dataset}. Впишите его в правило сами, в кавычках, и повторите исправление."
"The rewritten rule “{rule}” would let other rows of {dataset} through than it does now. If that is meant, edit the rule first.":
  "Переписанное правило «{rule}» пропускало бы не те строки {dataset}, что сейчас. Если так и задумано, сначала измените правило."
"Its Jinja has {name}, and Jinja is not rewritten.":
  "В его Jinja есть {name}, а Jinja не переписывается."
"It has a calculated column {name}, which hides the table's.":
  "В нём есть вычисляемый столбец {name}, который скрывает столбец таблицы."
"Its SQL computes a column without an alias, whose name may change too.":
  "Его SQL вычисляет столбец без псевдонима, имя которого тоже может измениться."
"Its SQL has {name} as the name of a result.": "В его SQL {name} используется как имя результата."
"Its SQL cannot be analysed: {cause}.": "Его SQL не удаётся разобрать: {cause}."
"metric": "метрика"
"Replace the {kind} {old} with {new} on {target}": "Заменить {old} на {new} ({kind}) на {target}"
"{objection} Correct the new name, or go ahead if it is yet to be renamed there.":
  "{objection} Исправьте новое имя или продолжите, если переименование ещё впереди."
"The old and the new name are both {name}.": "И старое, и новое имя — {name}."
"{objection} Until it has, what is rewritten fails.":
  "{objection} Пока это так, переписанное не будет работать."
"The new name could not be checked. {cause}": "Не удалось проверить новое имя. {cause}"
"Not covered, because the account may not list them: {kinds}.":
  "Не учтены, так как учётной записи нельзя их просматривать: {kinds}."
"Not rewritten, because the account may not list them: {kinds}.":
  "Не переписано, так как учётной записи недоступен список: {kinds}."
"Check these by hand: {names}.": "Проверьте вручную: {names}."
"Its {setting} has {name}.": "В его настройке {setting} есть {name}."
"The filter “{filter}” goes by the column's name, and so no longer reaches these charts: {charts}.":
  "Фильтр «{filter}» действует по имени столбца и поэтому больше не влияет на эти графики: {charts}."
"It also filters datasets that keep the old name. Split it in two.":
  "Оно фильтрует и датасеты, где остаётся старое имя. Разделите его на два."
"In a subquery, {name} may be another table's.":
  "В подзапросе {name} может относиться к другой таблице."
"It has a NATURAL JOIN, which goes by the names of columns.":
  "В нём есть NATURAL JOIN, который работает по именам столбцов."
"It joins on {name}, or uses it unusually.":
  "В нём есть соединение по {name} или необычное использование этого имени."
"Go on although the new name is not there yet": "Продолжить, хотя нового имени ещё нет"
"To fix by hand": "Исправить вручную"
"Cache time, s": "Время кэша, с"
"Cause": "Причина"
"Causes": "Причины"
"Certification": "Сертификация"
"Certified by": "Кем сертифицирован"
"Before and after": "До и после"
"Changed by": "Кем изменён"
"Chart": "График"
"Count": "Количество"
"Default": "По умолчанию"
"Difference": "Различие"
"Leave out": "Исключить"
"Expression": "Выражение"
"Grouped by": "Группировка"
"Metrics": "Метрики"
"Names": "Названия"
"It needs": "Что ему нужно"
"Same": "Совпадает"
"Seconds": "Секунды"
"Values to set": "Новые значения"
"Tabs": "Вкладки"
"Tags": "Теги"
"Theme": "Тема"
"Time column": "Столбец времени"
"Time grain": "Шаг времени"
"Time range": "Период"
"Total of": "Итог по"
"It is used by": "Где используется"
"Label": "Подпись"
"Describe an asset": "Описать объект"
"Superset generates no SQL for it: {cause}": "Superset не строит для него SQL: {cause}"
"“{chart}” on {name} returned {count:# row|# rows}.":
  "«{chart}» на {name} вернул {count:# строку|# строки|# строк}."
"Show a chart's numbers": "Показать цифры графика"
"{summary} There are more. Filter them, or raise the limit.":
  "{summary} Есть ещё. Отфильтруйте их или увеличьте лимит."
"{summary} They are approximate. {why}": "{summary} Они приблизительные. {why}"
"“{chart}” gives no numbers: {cause}": "«{chart}» не даёт цифр: {cause}"
"{summary} The most common cause, in {count:# chart|# charts}: {cause}":
  "{summary} Самая частая причина, у {count:# графика|# графиков|# графиков}: {cause}"
"Delete charts…": "Удалить графики…"
"Delete datasets…": "Удалить датасеты…"
"Delete dashboards…": "Удалить дашборды…"
"Import an export": "Импортировать экспорт"
"Exported {dashboards:# dashboard|# dashboards}, {charts:# chart|# charts} and {datasets:# dataset|# datasets} from {name}.":
  "С {name} экспортированы {dashboards:# дашборд|# дашборда|# дашбордов}, {charts:# график|# графика|# графиков} и {datasets:# датасет|# датасета|# датасетов}."
"Export dashboards": "Экспортировать дашборды"
"Repair a rename": "Починить переименование"
"Refresh datasets": "Обновить датасеты"
"Edit assets": "Изменить объекты"
"Delete assets": "Удалить объекты"
"{title}: nothing can be changed safely. Fix these by hand.":
  "{title}: ничего нельзя изменить безопасно. Исправьте это вручную."
"The whole definition": "Полное определение"
"The chart shows {shown:#} of {total:# row|# rows}.":
  "На графике {shown:#} из {total:# строки|# строк|# строк}."
"The file is no longer kept. Export it again.": "Файл больше не хранится. Экспортируйте заново."
"Choose what to include": "Выбрать, что включить"
"Plan again with your choice first.": "Сначала постройте план заново с вашим выбором."
"all dashboards": "все дашборды"
"cumulative sum": "накопительная сумма"
"rolling {function} over {count:# period|# periods}":
  "скользящее значение ({function}) за {count:# период|# периода|# периодов}"
"shares of the total": "доли от итога"
"Whatever they use stays.": "Всё, что они используют, остаётся."
"{reason} It has no file, and goes by the start of its UUID.":
  "{reason} Файла у неё нет, поэтому она названа по началу своего UUID."
"Left out, because nothing uses them and another dataset has their table: {files}.":
  "Исключены, так как ничем не используются, а их таблица занята другим датасетом: {files}."
"Superset holds one dataset for each table, and charts use several on the same: {files}. Map their databases to different connections, or import fewer dashboards.":
  "Superset хранит один датасет на таблицу, а графики используют несколько на одной и той же: {files}. Сопоставьте их базы с разными подключениями или импортируйте меньше дашбордов."
"Time range: {range}.": "Период: {range}."
"“{text}” is not a time range. Give one such as 2026, 2026-03, Last month, or 2026-01-01 : 2026-04-01.":
  "«{text}» — не период. Укажите, например, 2026, 2026-03, Last month или 2026-01-01 : 2026-04-01."
"{summary} {count:# object is|# objects are} left to fix by hand.":
  "{summary} Осталось исправить вручную {count:# объект|# объекта|# объектов}."
"Check the affected dashboards": "Проверить затронутые дашборды"
"Its dataset would have no {names}.": "В его датасете не будет {names}."
"{names:This works|These work} now, and would fail: {names}.":
  "Сейчас {names:работает, а после изменения сломается|работают, а после изменения сломаются|работают, а после изменения сломаются}: {names}."
"The column is that of {tables}. Its description and label stay.":
  "Это столбец таблицы {tables}. Его описание и подпись сохраняются."
"After the query": "После запроса"
"The {kind} “{name}” on {environment}. It is used by: {users}.":
  "«{name}» ({kind}) на {environment}. Где используется: {users}."
"Nobody on {name} is called {user}. Name the owner instead.":
  "На {name} нет пользователя {user}. Укажите владельца по имени."
"Dashboards affected: {titles}.": "Затронутые дашборды: {titles}."
"Regular or Base": "Regular или Base"
"PNG, PDF, CSV or TEXT": "PNG, PDF, CSV или TEXT"
"permission": "разрешение"
"Dashwarden never handles passwords. Set it in Superset.":
  "Dashwarden никогда не работает с паролями. Задайте его в Superset."
"These are not e-mail addresses: {names}.": "Это не адреса электронной почты: {names}."
"It would go to nobody. Pause it or delete it instead.":
  "Тогда он никому не придёт. Лучше приостановите или удалите его."
"Users are not deleted, because Superset's records name them. Hand over what they own, and deactivate them.":
  "Пользователей не удаляют, потому что на них ссылаются записи Superset. Передайте то, чем они владеют, и деактивируйте их."
"An undo brings them back without the log of their runs.": "Отмена вернёт их без журнала запусков."
"The role {name} is Superset's own, and stays as it is.":
  "Роль {name} встроена в Superset и остаётся как есть."
"Only one can be called “{name}”. Choose another name.":
  "Имя «{name}» может быть только у одного. Выберите другое."
"Change a role's name and its users in two steps.":
  "Меняйте имя роли и её пользователей в два шага."
"alerts and reports on {name}": "алерты и отчёты на {name}"
"{summary} “{name}”: {cause}": "{summary} «{name}»: {cause}"
"{heir} becomes the only owner of all that is listed.":
  "{heir} становится единственным владельцем всего перечисленного."
"The account {user} is deactivated. Activate it first.":
  "Учётная запись {user} деактивирована. Сначала активируйте её."
"Both are {user}. Name two people.": "Оба — {user}. Назовите двух разных людей."
"Alerts and reports are not covered, because the account may not list them.":
  "Алерты и отчёты не учтены: учётной записи нельзя их просматривать."
"Whatever else {user} owns stays with that account.":
  "Всё остальное, чем владеет {user}, останется в этой учётной записи."
"{user} can still sign in. To end that, deactivate the account.":
  "{user} по-прежнему может войти. Чтобы это прекратить, деактивируйте учётную запись."
"“{name}” is taken from {owners}, although these dashboards use it too: {dashboards}.":
  "«{name}» уходит от владельцев ({owners}), хотя используется и в этих дашбордах: {dashboards}."
"role": "роль"
"It sends “{name}”.": "Отправляет «{name}»."
"Its own SQL reads it.": "Это читает его собственный SQL."
"A dashboard counts as stale by its views, up to {time:time}.":
  "Дашборд считается устаревшим по просмотрам, учтённым до {time:time}."
"Views are known only from {date:date}. So stale means not opened since then, and not edited in all the days asked for.":
  "Просмотры известны только с {date:date}, поэтому устаревшим считается то, что с тех пор не открывали и за весь запрошенный срок не правили."
"Nobody has opened it since {date:date}.": "Его не открывали с {date:date}"
"Views are not known, so a dashboard counts as stale by its last edit. {cause}":
  "Просмотры неизвестны, поэтому дашборд считается устаревшим по последней правке. {cause}"
"{summary} Roles and row-level security rules have {count:# difference|# differences}.":
  "{summary} В ролях и правилах доступа к строкам {count:# различие|# различия|# различий}."
"{first} {rest}": "{first} {rest}"
"Not compared: {cause}": "Не сравнивалось: {cause}"
"`superset init`, which every upgrade runs, resets the role {name} and so takes this back. A role of your own keeps it.":
  "`superset init`, который выполняется при каждом обновлении, сбрасывает роль {name} и отменит это. В вашей собственной роли это сохранится."
"the sign-in, and all access with it": "вход, а с ним и весь доступ"
"on those dashboards alone, the data of: {names}": "только на этих дашбордах — данные из: {names}"
"permissions: {names}": "разрешения: {names}"
"Who gains or loses access is not known. {cause}":
  "Кто получит или потеряет доступ, неизвестно. {cause}"
"all rows of {names}": "все строки в {names}"
"nobody": "никто"
"in {names}, only rows where {sql}": "в {names} — только строки, где {sql}"
"in {names}, all rows where {sql}": "в {names} — все строки, где {sql}"
"in {names}, all rows but those where {sql}": "в {names} — все строки, кроме тех, где {sql}"
"Give {who} access to {names} on {target}": "Открыть для {who} доступ к {names} на {target}"
"Only owners and admins can open a draft. These must be published, which also opens them to all others who have access: {names}.":
  "Черновик могут открыть только владельцы и администраторы. Их нужно опубликовать, и тогда они откроются всем, у кого есть доступ: {names}."
"“{name}” has no chart with a dataset, so no grant opens it. Add a chart first.":
  "В «{name}» нет графика с датасетом, поэтому никакое разрешение его не откроет. Сначала добавьте график."
"The clause is tried once you confirm, before anything changes.":
  "Условие будет проверено после подтверждения, до любых изменений."
"A row-level security rule still limits {who} in {dataset} to: {sql}":
  "Правило доступа к строкам по-прежнему ограничивает {who} в {dataset} условием: {sql}"
"These still cannot use it, as they lack Superset's basic permissions, which the role Gamma has: {names}.":
  "Они всё равно не смогут им пользоваться: у них нет базовых разрешений Superset, которые даёт роль Gamma: {names}."
"They get every row of: {names}.": "Они получат все строки из: {names}."
"Dashboard roles count only while DASHBOARD_RBAC is on. This Superset does not tell, so it is taken to be on.":
  "Роли дашбордов действуют, только пока включён DASHBOARD_RBAC. Этот Superset о нём не сообщает, поэтому он считается включённым."
"Row-level security rules are not covered, because the account may not list them.":
  "Правила доступа к строкам не учтены: учётной записи нельзя их просматривать."
"{summary} The charts on these datasets show them an error: {names}.":
  "{summary} Графики на этих датасетах покажут ошибку: {names}."
"{summary} They get only some of its rows.": "{summary} Доступна только часть строк."
"Give access to {user}": "Дать доступ: {user}"
"DASHBOARD_RBAC is off, so dashboards' roles have no effect.":
  "DASHBOARD_RBAC выключен, поэтому роли дашбордов не действуют."
"Activate the account": "Активировать учётную запись"
"Take access to {names} from {who} on {target}": "Закрыть доступ к {names} на {target}: {who}"
"“{name}” gets the role Admin instead. With no role at all, it would open to everybody who may read its datasets.":
  "Вместо неё «{name}» получит роль Admin. Совсем без ролей он открылся бы всем, кому доступны его датасеты."
"{who} can still open “{title}”: {why}.": "{who} по-прежнему может открыть «{title}»: {why}."
"{who} can still query the data of “{title}”: {names}.":
  "{who} по-прежнему может запрашивать данные «{title}»: {names}."
"role {name}": "роль {name}"
"Dashwarden works on {target} as {user}, so it will not deactivate or demote that account. Connect another one first.":
  "Dashwarden работает на {target} как {user}, поэтому не станет деактивировать эту учётную запись или понижать её права. Сначала подключите другую."
"{target} would have no active admin without {names}. Appoint another first.":
  "Без {names} на {target} не останется активного администратора. Сначала назначьте другого."
"Superset lets nobody be without a role. Give {user} another one first.":
  "В Superset нельзя остаться без роли. Сначала дайте {user} другую."
"one of {names}": "один из: {names}"
"“{name}” has no owner, so it cannot run.": "У «{name}» нет владельца, поэтому он не запустится."
"“{name}” will run as {who}.": "«{name}» будет выполняться от имени: {who}."
"“{name}” will run as {who}, and so send the data that they may see. Until now: {former}.":
  "«{name}» будет выполняться от имени: {who} — и отправлять доступные им данные. До сих пор: {former}."
"These alerts and reports send what this changes: {names}.":
  "Эти алерты и отчёты отправляют то, что изменится: {names}."
"{cause} Nothing was changed.": "{cause} Ничего не изменено."
"The clause does not work on {dataset}: {cause}": "Условие не работает на {dataset}: {cause}"
"The {kind} “{name}” on {environment}.": "«{name}» ({kind}) на {environment}."
"Alerts and reports are off. Switch on the feature flag ALERT_REPORTS in Superset's configuration.":
  "Алерты и отчёты выключены. Включите флаг ALERT_REPORTS в настройках Superset."
"This Superset has no API for row-level security rules.": "В этом Superset нет API для правил доступа к строкам."
"{count:#} unchanged": "{count:#} без изменений"
"Its last run failed: {cause}": "Последний запуск не удался: {cause}"
"The chart “{name}” is broken: {cause}": "График «{name}» сломан: {cause}"
"The account is not an admin, so it may see only some of them.":
  "Учётная запись не администратор и может видеть не все."
"Its last run went well.": "Последний запуск прошёл успешно."
"It is running now.": "Он выполняется сейчас."
"It has not run yet.": "Ещё не запускался."
"Pause “{name}”": "Приостановить «{name}»"
"Its last run failed, and Superset no longer has the message.":
  "Последний запуск не удался, а сообщения в Superset уже нет."
"Give “{name}” an owner…": "Назначить владельца «{name}»…"
"Hand over what {user} owns…": "Передать всё, чем владеет {user}…"
"Its owner {user} is deactivated, and cannot run it.":
  "Его владелец {user} деактивирован и не может его запускать."
"It has been running since {time:time}.": "Выполняется с {time:time}."
"Pause “{name}”, which resets it": "Приостановить «{name}», чтобы сбросить"
"It is overdue since {time:time}. Check that Superset's Celery beat and workers run.":
  "Просрочен с {time:time}. Проверьте, работают ли Celery beat и воркеры Superset."
"Whether it is overdue is not known. {cause}": "Просрочен ли он, неизвестно. {cause}"
"Find out why “{name}” is broken": "Узнать, почему сломан «{name}»"
"It is switched off.": "Выключен."
"It has no owner, so it cannot run.": "Нет владельца, поэтому он не запустится."
"The event log of {name} is off. Set EVENT_LOGGER = DBEventLogger() in Superset's configuration.":
  "Журнал событий на {name} выключен. Задайте в настройках Superset EVENT_LOGGER = DBEventLogger()."
"The event log of {name} has not been read yet.": "Журнал событий на {name} ещё не прочитан."
"{name} does not serve its event log. Set SUPERSET_LOG_VIEW and FAB_ADD_SECURITY_VIEWS to True in Superset's configuration.":
  "{name} не отдаёт журнал событий. Задайте True для SUPERSET_LOG_VIEW и FAB_ADD_SECURITY_VIEWS в настройках Superset."
"“{name}” ({views:# view|# views} by {viewers:# person|# people})":
  "«{name}» ({views:# просмотр|# просмотра|# просмотров}, {viewers:# человек|# человека|# человек})"
"{summary} Superset's event log goes back no further.":
  "{summary} Более ранних записей в журнале событий Superset нет."
"Usage on {name} is not known. {cause}": "Использование на {name} неизвестно. {cause}"
"Load times are known from {time:time}.": "Время загрузки учтено с {time:time}."
"The slowest {shown:#} of {total:# chart|# charts} are shown.":
  "Показаны самые медленные: {shown:#} из {total:# графика|# графиков|# графиков}."
"Unpublish dashboards…": "Снять дашборды с публикации…"
"Roles and row-level security rules": "Роли и правила доступа к строкам"
"Active": "Активен"
"Average, s": "В среднем, с"
"From the cache": "Из кэша"
"Clause": "Условие"
"Width": "Ширина"
"Day": "День"
"Days": "Дней"
"Deactivate the present owner": "Деактивировать нынешнего владельца"
"E-mail": "Эл. почта"
"Subject": "Тема"
"Ignore the cache": "Не использовать кэш"
"Full name": "Полное имя"
"Grace period, s": "Пауза между оповещениями, с"
"Group": "Группа"
"Groups": "Группы"
"Last sign-in": "Последний вход"
"Last run": "Последний запуск"
"Last opened": "Последний просмотр"
"Loads": "Загрузок"
"Log retention, days": "Хранение журнала, дней"
"Longest, s": "Дольше всего, с"
"Leave datasets unfiltered where the filter fails":
  "Не фильтровать датасеты, где фильтр не работает"
"Owns": "Владеет"
"Permissions": "Разрешения"
"Publish the drafts": "Опубликовать черновики"
"Recipients": "Получатели"
"Format": "Формат"
"Alerts and reports": "Алерты и отчёты"
"Only rows where": "Только строки, где"
"Row filters": "Фильтры строк"
"Row-level security rules": "Правила доступа к строкам"
"Runs as": "Выполняется от имени"
"Condition": "Условие срабатывания"
"Kind of condition": "Вид условия"
"People": "Людей"
"Views": "Просмотров"
"Who": "Кто"
"Time limit, s": "Предел времени, с"
"at risk": "под угрозой"
"failing": "падает"
"inactive": "неактивен"
"paused": "на паузе"
"stuck": "завис"
"Give access": "Дать доступ"
"Take access away": "Закрыть доступ"
"A {kind} cannot have the status {status}. Leave it out.":
  "Статус {status} не подходит для вида «{kind}». Уберите его."
"A {kind} has no owner. Leave it out.": "У вида «{kind}» нет владельца. Уберите его."
"Show usage": "Показать использование"
"Check alerts and reports": "Проверить алерты и отчёты"
"This needs a token with the scope {scope}. Issue one in Settings.":
  "Нужен токен с областью действия {scope}. Выпустите его в настройках."
"Confirm or deny in the console": "Подтвердить или отклонить в консоли"
"Links will lead to {url}. If the console is elsewhere, set DASHWARDEN_URL.":
  "Ссылки будут вести на {url}. Если консоль по другому адресу, задайте DASHWARDEN_URL."
"Request {id}: {summary}": "Запрос {id}: {summary}"
"Request {id} is confirmed, and has not ended yet.": "Запрос {id} подтверждён и ещё не завершён."
"The request in the link is not waiting for you. It may have been decided.":
  "Запрос из ссылки не ждёт вашего решения. Возможно, оно уже принято."
"Show {count:the # waiting request|all # waiting requests}":
  "Показать {count:# ожидающий запрос|все # ожидающих запроса|все # ожидающих запросов}"
"Offered at first: {tools}": "Предложено сначала: {tools}"
"Misses come first: there the model called a tool that was not in the first offer.":
  "Сначала идут промахи: в них модель вызвала инструмент, которого не было в первом наборе."
"✓ It is an example of {tool}.": "✓ Это пример для {tool}."
"✓ It is an example of {tool} in the draft, which is not published.":
  "✓ Это пример для {tool} в черновике, который ещё не опубликован."
"Weight: {signal}": "Вес: {signal}"
"What the draft changes. None of it is in use yet.":
  "Что меняет черновик. Ничто из этого пока не действует."
"Recall: as published → with the draft": "Полнота: опубликованная версия → черновик"
"switched off": "отключён"
"This is the draft. Chat does not use it until it is published.":
  "Это черновик. Чат не использует его до публикации."
"The tool that this message needs": "Инструмент, который нужен этому сообщению"
"Add as an example": "Добавить как пример"
"The draft has kept only its own edits, which are still unpublished.":
  "В черновике остались только его собственные правки, и они не опубликованы."
"Conversations": "Диалоги"
"Tools, over MCP": "Инструменты, по MCP"
"A token lets a program read and add to your conversations, or lets an assistant use your tools over MCP. Neither can confirm a change.":
  "Токен позволяет программе читать и дополнять ваши диалоги либо ассистенту пользоваться вашими инструментами по MCP. Подтвердить изменение не может ни один из них."
"Scope": "Область действия"
"Pictures need Chromium. Install it with `{command}`.":
  "Для снимков нужен Chromium. Установите его командой `{command}`."
"DASHWARDEN_CHROMIUM names {path}, which is not a program. Unset it.":
  "В DASHWARDEN_CHROMIUM указано {path}, но такой программы нет. Уберите эту настройку."
"{name} answers the dashboard's page with HTTP {status}. Check that {user} can open it in Superset.":
  "{name} отвечает на запрос страницы дашборда кодом HTTP {status}. Проверьте, что {user} может открыть его в Superset."
"Chromium could not draw the dashboard: {cause}. Check that it opens at {url}.":
  "Chromium не смог отрисовать дашборд: {cause}. Проверьте, что он открывается по адресу {url}."
"The login form of {name} does not accept {user}, so no browser can open its pages. Use an account that the form accepts.":
  "Форма входа {name} не принимает {user}, поэтому браузер не может открыть страницы. Используйте учётную запись, которую форма принимает."
"“{dashboard}” has no tab “{tab}”. Its tabs: {tabs}.":
  "В «{dashboard}» нет вкладки «{tab}». Вкладки: {tabs}."
"It had not drawn when the picture was taken.": "К моменту снимка график не отрисовался."
"Pictures are switched off. Unset DASHWARDEN_CHROMIUM to take them.":
  "Снимки выключены. Чтобы делать их, уберите настройку DASHWARDEN_CHROMIUM."
"Tabs that are left out: {tabs}. Ask for each by name.":
  "Не вошли вкладки: {tabs}. Запросите каждую по имени."
"The dashboard is too long for a picture, and its end is cut off.":
  "Дашборд слишком длинный для снимка, его конец обрезан."
"What it loads from elsewhere is left out: {hosts}.":
  "Не показано то, что загружается с других адресов: {hosts}."
"The picture has expired, or was taken with somebody else's sign-in.":
  "Срок хранения снимка истёк, или он сделан под чужой учётной записью."
"A pipeline proposed this.": "Это предложил конвейер."
"Show pictures": "Показать снимки"
"Later, perhaps with other changes": "Позже, возможно с другими изменениями"
"Taking the picture…": "Делается снимок…"
"No dashboard shows what this changes.": "Ни один дашборд не показывает то, что здесь меняется."
"An orange frame marks a chart that changes, or whose dataset does.":
  "Оранжевой рамкой отмечен график, который меняется сам или у которого меняется датасет."
"The change creates this dashboard.": "Изменение создаёт этот дашборд."
"Rows and numbers are left out, as an admin withholds them from tokens and models.":
  "Строки и числа не показаны: администратор скрывает их от токенов и моделей."
"--args or a file's name is not valid UTF-8.": "В --args или в имени файла недопустимый UTF-8."
"The pictures show only what changes on {name}.": "Снимки показывают только то, что меняется на {name}."
"{tool} takes no file.": "{tool} не принимает файлов."
"{url} answers with HTTP {status}, and not as a console does. Check DASHWARDEN_SERVER, and that a proxy lets /api/ through.":
  "{url} отвечает кодом HTTP {status}, и не так, как отвечает консоль. Проверьте DASHWARDEN_SERVER и то, что прокси пропускает /api/."
"Set both DASHWARDEN_SERVER, to the console's address, and DASHWARDEN_TOKEN, to a token with the scope mcp.":
  "Задайте и DASHWARDEN_SERVER (адрес консоли), и DASHWARDEN_TOKEN (токен с областью действия mcp)."
"DASHWARDEN_SERVER must look like https://dashwarden.example.com.":
  "DASHWARDEN_SERVER должен иметь вид https://dashwarden.example.com."
"The release names the file {path}, which is outside the working directory. Only files within it are uploaded.":
  "В релизе указан файл {path}, который лежит вне рабочего каталога. Загружаются только файлы внутри него."
"{name} is over the {size} MB that can be uploaded. Leave out what the tool does not read.":
  "{name} больше {size} МБ, которые можно загрузить. Уберите то, что инструмент не читает."
"Cannot reach the console at {url}: {cause}. Check DASHWARDEN_SERVER.":
  "Консоль по адресу {url} недоступна: {cause}. Проверьте DASHWARDEN_SERVER."
"The console at {url} did not finish its answer: {cause}. The call may have gone on, so look at the Changes page before you repeat it.":
  "Консоль по адресу {url} не завершила ответ: {cause}. Вызов мог продолжиться, поэтому перед повтором загляните на страницу «Изменения»."
"With DASHWARDEN_SERVER the token names the user. Drop --user.":
  "С DASHWARDEN_SERVER пользователя определяет токен. Уберите --user."
"A token cannot confirm, so --yes was ignored.":
  "Токен не может подтверждать, поэтому --yes не учтён."
"Give the file a name of printable characters.": "Дайте файлу имя из печатных символов."
"{user} has uploaded {size} GB in two days, which is the limit. Try again later.":
  "За два дня от {user} загружено {size} ГБ, это предел. Повторите позже."
"The upload {name} is no longer kept. Run the pipeline again.":
  "Загруженный файл {name} больше не хранится. Запустите конвейер заново."
"No picture from before this change is kept, and it is too late for one.":
  "Снимка до этого изменения нет, и делать его уже поздно."
"This dashboard is not on {name}.": "Этого дашборда нет на {name}."
"Tab": "Вкладка"
"{count:# more is|# more are} left out for lack of room. --json gives all.":
  "Ещё {count:# не поместился|# не поместились|# не поместились}. Всё целиком даёт --json."
"Blocked": "Заблокировано"
"Refused": "Отказано"
"Failed": "Не удалось"
"Trouble found": "Найдены проблемы"
"Can be applied, with warnings": "Можно применить, есть предупреждения"
"Can be applied": "Можно применить"
"Blockers": "Препятствия"
"Fields that were edited on the target": "Поля, изменённые в целевом окружении"
"Other dashboards affected": "Затронуты и другие дашборды"
"Who gains or loses access": "Кто получает или теряет доступ"
"Notes": "Примечания"
"Links": "Ссылки"
"A picture of “{title}” on {name}.": "Снимок «{title}» на {name}."
"Take a dashboard's picture": "Сделать снимок дашборда"
"{summary} Charts that show an error or had not drawn: {charts}.":
  "{summary} Графики с ошибкой или не отрисовавшиеся: {charts}."
"An assistant proposed this over MCP.": "Это предложил ассистент по MCP."
"The model's reply broke off or could not be read ({error}). Retry, and check that its address is an OpenAI-compatible one, which usually ends in /v1.":
  "Ответ модели оборвался или не читается ({error}). Повторите и проверьте, что её адрес совместим с OpenAI: обычно он оканчивается на /v1."
"Give the model's name, and an address or a key or both.":
  "Укажите название модели, а также адрес, ключ или и то и другое."
"The key has a character that no key can have. Copy it again.":
  "В ключе есть недопустимый символ. Скопируйте его заново."
"Write the address like https://models.example.com/v1, with no password in it.":
  "Запишите адрес в виде https://models.example.com/v1, без пароля."
"The field {name} is not valid: {cause}.": "Поле {name} заполнено неверно: {cause}."
"The model's key cannot be decrypted. Enter it again in Settings → Model.":
  "Ключ модели не удаётся расшифровать. Введите его заново в разделе «Настройки → Модель»."
"The model's server cannot be reached. Check that it runs, and its address in Settings → Model or LLM_BASE_URL.":
  "Сервер модели недоступен. Проверьте, запущен ли он, и его адрес в разделе «Настройки → Модель» или в LLM_BASE_URL."
"The model did not answer in time. Retry, or raise its timeout in Settings → Model or LLM_TIMEOUT_SECONDS.":
  "Модель не ответила вовремя. Повторите или увеличьте время ожидания в разделе «Настройки → Модель» или в LLM_TIMEOUT_SECONDS."
"The model's server refused the key (HTTP {status}). Check LLM_API_KEY, or the key in Settings → Model.":
  "Сервер модели отклонил ключ (HTTP {status}). Проверьте LLM_API_KEY или ключ в разделе «Настройки → Модель»."
"The quota or credit at the model's provider is used up: {detail}. An admin must check the plan and billing there.":
  "У поставщика модели исчерпана квота или баланс: {detail}. Администратору нужно проверить там тариф и оплату."
"The model's server forbids this (HTTP 403): {detail}. Check that the account may use this model.":
  "Сервер модели запрещает это (HTTP 403): {detail}. Проверьте, доступна ли эта модель учётной записи."
"The model's server is limiting requests (HTTP 429): {detail}. Wait a moment and retry.":
  "Сервер модели ограничивает запросы (HTTP 429): {detail}. Подождите немного и повторите."
"The model's server refused the request (HTTP {status}): {detail}. An admin can test the model in Settings → Model. If it cannot call tools, use dual agent mode.":
  "Сервер модели отклонил запрос (HTTP {status}): {detail}. Администратор может проверить модель в разделе «Настройки → Модель». Если она не умеет вызывать инструменты, включите режим двух агентов."
"Streaming works.": "Потоковый ответ работает."
"Tool calls work, through chat completions.": "Вызов инструментов работает через Chat Completions."
"The model answered with no text. Check its name and the extra body.":
  "Модель вернула ответ без текста. Проверьте её название и дополнительное тело запроса."
"The reply came in one piece, so answers will appear all at once.":
  "Ответ пришёл одним куском, поэтому ответы будут появляться сразу целиком."
"Tool calls work, through the Responses API.": "Вызов инструментов работает через Responses API."
"The model did not call the tool that it was given.":
  "Модель не вызвала предложенный ей инструмент."
"The model called the tool with unusable arguments.":
  "Модель вызвала инструмент с непригодными аргументами."
"The server refused a tool call: {cause}.": "Сервер отклонил вызов инструмента: {cause}."
"The model cannot see images. If it is able to, say so in Settings → Model.":
  "Модель не видит изображений. Если она это умеет, укажите это в разделе «Настройки → Модель»."
"This needs a language model, and none is configured. An admin can connect one in Settings → Model, or with LLM_BASE_URL, LLM_MODEL and LLM_API_KEY.":
  "Для этого нужна языковая модель, а она не настроена. Администратор может подключить её в разделе «Настройки → Модель» или через LLM_BASE_URL, LLM_MODEL и LLM_API_KEY."
"Further edits": "Другие правки"
"Rows to skip": "Пропустить строк"
"Preview": "Предпросмотр"
"Result": "Результат"
"None of the tools that you can use fits “{query}”. It may have to be done in Superset itself.":
  "Ни один из доступных вам инструментов не подходит для «{query}». Возможно, это нужно сделать в самом Superset."
"From an earlier result of “{tool}”. {summary}":
  "Из прежнего результата инструмента «{tool}». {summary}"
"Read more of a result": "Дочитать результат"
"There {total:is # row|are # rows} in all. These start at row {first:#}.":
  "Всего {total:# строка|# строки|# строк}. Эти начинаются со строки {first:#}."
"{summary} That result held only some of the rows.":
  "{summary} В том результате была только часть строк."
"{summary} There are more, so narrow the query.": "{summary} Есть и другие, поэтому сузьте запрос."
"An admin forbids sending this result's rows to the model.":
  "Администратор запретил передавать модели строки этого результата."
"That result has no table {name}. It has: {names}.":
  "В этом результате нет таблицы {name}. Есть: {names}."
"There {total:is only # row|are only # rows}. Skip fewer.":
  "Есть только {total:# строка|# строки|# строк}. Пропустите меньше."
"Show the next rows": "Показать следующие строки"
"Only a preview, and nothing was changed: {title}.":
  "Это только предпросмотр, ничего не изменено: {title}."
"Plan this change": "Запланировать это изменение"
"The argument preview must be true or false.": "Аргумент preview должен быть true или false."
"There is no such result with a table in this conversation. Run its tool again.":
  "В этом диалоге нет такого результата с таблицей. Запустите его инструмент ещё раз."
"The model's thoughts": "Размышления модели"
"Whichever the server asks for": "Какой потребует сервер"
"Chat completions": "Chat Completions"
"Responses API": "Responses API"
"Leave empty to keep what is stored": "Оставьте пустым, чтобы сохранить прежнее"
"The key and headers are stored encrypted. A new address needs them again.":
  "Ключ и заголовки хранятся зашифрованными. Для нового адреса их нужно ввести заново."
"Recommended mode: {mode}. Choose it in My defaults.":
  "Рекомендуемый режим: {mode}. Выберите его на вкладке «Мои настройки»."
"A change takes effect with the next message.": "Изменение действует со следующего сообщения."
"No model is connected. Any OpenAI-compatible server will do.":
  "Модель не подключена. Подойдёт любой сервер, совместимый с OpenAI."
"The model can see images": "Модель видит изображения"
"API key": "Ключ API"
"Asking the model…": "Запрос к модели…"
"The server's environment sets these, and they win: {names}.":
  "Это задано в переменных окружения сервера, и они важнее: {names}."
"Test": "Проверить"
"Forget the saved model": "Забыть сохранённую модель"
"Timeout, in seconds": "Тайм-аут, в секундах"
"Extra request body, as JSON": "Дополнительное тело запроса, в JSON"
"Extra headers, as JSON": "Дополнительные заголовки, в JSON"
"only a preview": "только предпросмотр"
"Assets": "Объекты"
"All events": "Все события"
"Health": "Исправность"
"Objects": "Объекты"
"Found {changes:# change|# changes} and {count:# audit entry|# audit entries}.":
  "Найдено: {changes:# изменение|# изменения|# изменений} и {count:# запись|# записи|# записей} аудита."
"only on {name}": "только в {name}"
"Charts are broken on {name}, in: {titles}.": "В {name} сломаны графики: {titles}."
"{count:# dashboard|# dashboards} on {name} {count:has|have} not been checked since {count:its|their} last edit.":
  "На {name} {count:# дашборд не проверялся|# дашборда не проверялись|# дашбордов не проверялись} после последней правки."
"Alerts and reports are in trouble on {name}: {names}.":
  "В {name} проблемы с оповещениями и отчётами: {names}."
"A banner on {name} is late to start or end: {title}.":
  "Баннер в {name} не появился или не снят вовремя: {title}."
"Edited directly on {name}, which is protected, in the last week: {names}.":
  "В защищённом окружении {name} за последнюю неделю правили напрямую: {names}."
"{name} has no full backup from the last week.": "У {name} нет полного бэкапа за последнюю неделю."
"Find the cause": "Найти причину"
"{titles:This dashboard differs|These dashboards differ} between {source} and {target}: {titles}.":
  "Между {source} и {target} {titles:различается дашборд|различаются дашборды|различаются дашборды}: {titles}."
"End": "Снять"
"Review": "Рассмотреть"
"A dashboard, a person, or any word": "Дашборд, человек или любое слово"
"Found {count:# entry|# entries}. Times are in {zone}.":
  "{count:Найдена # запись|Найдены # записи|Найдено # записей}. Часовой пояс: {zone}."
"Hand over…": "Передать…"
"{environment} does not have: {names}. Choose another environment above.":
  "В {environment} нет: {names}. Выберите выше другое окружение."
"Migrate to {name}": "Перенести в {name}"
"Delete": "Удалить"
"Unpublish": "Снять с публикации"
"Give access…": "Дать доступ…"
"Refresh": "Обновить"
"Version {number}": "Версия {number}"
"Definition": "Определение"
"Lineage": "Связи"
"Access": "Доступ"
"Usage": "Использование"
"approved by {user}": "одобрено: {user}"
"This page shows the mirror, which is off. An admin can switch it on in Settings.":
  "Эта страница показывает зеркало, а оно выключено. Администратор может включить его в настройках."
"There are none.": "Таких нет."
"Nothing has been read yet.": "Пока ничего не прочитано."
"Details from": "Подробности из"
"As of: {times}.": "По состоянию на: {times}."
"Each is compared with the first environment that has it.":
  "Каждый объект сравнивается с первым окружением, где он есть."
"Use is counted from {since} to {until}.": "Использование учтено с {since} по {until}."
"A change to {names} is still being read.": "Изменение в {names} ещё считывается."
"Name, owner or state": "Название, владелец или состояние"
"Use is not known.": "Использование неизвестно."
"The last backup failed. {cause}": "Последний бэкап не удался. {cause}"
"Needs attention": "Требует внимания"
"Nothing that Dashwarden knows of. The cards below say what it has looked at.":
  "Dashwarden ни о чём таком не знает. В карточках ниже указано, что он проверял."
"Waiting for a decision: {title}": "Ждёт решения: {title}"
"Not finished yet: {title}": "Ещё не завершено: {title}"
"{count:#} of {total:# dashboard|# dashboards} checked. The oldest check was {when}.":
  "{count:Проверен #|Проверены #|Проверено #} из {total:# дашборда|# дашбордов|# дашбордов}. Самая давняя проверка — {when}."
"Reports in trouble": "Отчёты с проблемами"
"Last full backup": "Последний полный бэкап"
"It has no charts to check.": "В нём нет графиков для проверки."
"Among {names:list}, {differing:# dashboard differs|# dashboards differ}, {missing:# is|# are} missing somewhere, and {unread:# has|# have} not been compared yet. As of {when}.":
  "Между {names:list} {differing:различается # дашборд|различаются # дашборда|различаются # дашбордов}, {missing:#} есть не везде, {unread:# ещё не сравнивался|# ещё не сравнивались|# ещё не сравнивались}. Прочитано {when}."
"Times are in your zone, {zone}, unless they name another.":
  "Время указано в вашем поясе, {zone}, если не назван другой."
"Deactivate {leaver} on {target}, and transfer ownership to {user}":
  "Отключить учётную запись {leaver} на {target} и передать владение пользователю {user}"
"Any saved queries stay with the account of {user}. They cannot be moved, as Superset shows them only to their author.":
  "Сохранённые запросы остаются в учётной записи {user}. Их нельзя передать: Superset показывает их только автору."
"Superset's ALERT_REPORTS_EXECUTORS can overrule as whom a report runs.":
  "Настройка Superset ALERT_REPORTS_EXECUTORS может изменить, от чьего имени выполняется отчёт."
"Gains": "Получает"
"Loses": "Теряет"
"This account is disabled. Ask an admin to enable it.":
  "Эта учётная запись отключена. Попросите администратора включить её."
"From row {row} on, rows are mostly empty, but count.":
  "Начиная со строки {row} строки почти пусты, но учитываются."
"{count:# file|# files}": "{count:# файл|# файла|# файлов}"
"It comes down by itself {duration:duration} after it goes up.":
  "Он снимется сам через {duration:duration} после появления."
"“{text}” is read in the time zone {zone}, which makes {moment:exact_time}.":
  "«{text}» понято в часовом поясе {zone}, то есть {moment:exact_time}."
"Search titles, messages and results": "Поиск по названиям, сообщениям и результатам"
"* means all dashboards. Remove either it or the other names.":
  "* означает все дашборды. Уберите либо её, либо остальные названия."
"This job used the sign-in or the role of {user}, so only they see it.":
  "Это задание использовало учётные данные или роль {user}, поэтому видно только этому пользователю."
"Use a column as the dashboards: migrate, back up, check, edit or put up a banner":
  "Взять дашборды из столбца: перенести, сделать бэкап, проверить, изменить или повесить баннер"
"“{cell}” does not say whether to publish “{name}”. Write yes or no.":
  "Из «{cell}» неясно, публиковать ли «{name}». Напишите «да» или «нет»."
"The table gives “{name}” two values for “{field}”. Keep one of them.":
  "В таблице у «{name}» два значения поля «{field}». Оставьте одно."
"It was read as a title above the table.": "Прочитано как название над таблицей."
"It was read as a total or a remark below the table.":
  "Прочитано как итог или примечание под таблицей."
"It was read as the header.": "Прочитано как заголовок столбца."
"Columns with new values": "Столбцы с новыми значениями"
"These have no new value, and stay as they are: {names}.":
  "Нет нового значения, останутся как есть: {names}."
"A cell replaces the present value. An empty cell changes nothing.":
  "Ячейка заменяет текущее значение. Пустая ничего не меняет."
"{count:# row has|# rows have} nothing in this column, and {count:is|are} left out.":
  "{count:Пропущена # строка|Пропущены # строки|Пропущено # строк} без значения в этом столбце."
"{count:# row repeats|# rows repeat} a dashboard, which counts once.":
  "{count:# строка повторяет|# строки повторяют|# строк повторяют} дашборд, который учитывается один раз."
"“{column}” sets": "«{column}» задаёт"
"By “{name}”, did you mean": "Под «{name}» имелось в виду"
"Leave it out": "Пропустить"
"Show them": "Показать их"
"Nothing in the archive matches, but {count:# active conversation does|# active conversations do}.":
  "В архиве совпадений нет, но {count:подходит # активный диалог|подходят # активных диалога|подходят # активных диалогов}."
"No active conversation matches, but {count:# archived one does|# archived ones do}.":
  "Среди активных диалогов совпадений нет, но {count:подходит # архивный|подходят # архивных|подходят # архивных}."
"Remove my sign-in": "Удалить мои данные для входа"
"Remove the remote": "Убрать удалённый репозиторий"
"Take one out of this mapping. The database itself stays.":
  "Уберите одну из этого сопоставления. Сама база данных останется."
"Remove {name}": "Удалить {name}"
"Remove the runbook": "Удалить регламент"
"All dashboards": "Все дашборды"
"Remove the webhook": "Удалить вебхук"
"Once you save it, it runs with your rights and not those of its owner.":
  "После сохранения оно будет выполняться с вашими правами, а не с правами нынешнего владельца."
"Last run, {time}: {result}": "Последний запуск, {time}: {result}"
"Not delivered on {time}: {cause}": "Не доставлено {time}: {cause}"
"Runs as {user}": "Выполняется от имени {user}"
"Add a schedule": "Добавить расписание"
"Edit": "Изменить"
"Remove the schedule": "Удалить расписание"
"Superset's security API is off. Set FAB_ADD_SECURITY_API = True in its configuration, and run `superset init`.":
  "API безопасности Superset выключен. Задайте FAB_ADD_SECURITY_API = True в его конфигурации и выполните `superset init`."
"Before 6.0, Superset can spoil the password of a user who is edited through its API. Edit {user} in Superset itself.":
  "До версии 6.0 Superset может испортить пароль пользователя, которого изменяют через API. Измените пользователя {user} в самом Superset."
"The connection to the model's server broke in the middle of its reply. Retry.":
  "Соединение с сервером модели оборвалось посреди ответа. Повторите."
"The model's server ended the reply before it was finished. Retry.":
  "Сервер модели прервал ответ, не закончив его. Повторите."
"A message cannot confirm a plan. To go ahead, press Confirm on its card.":
  "Сообщением план не подтвердить. Чтобы продолжить, нажмите «Подтвердить» на его карточке."
"The plan still waits for somebody else to confirm it on the Changes page.":
  "План всё ещё ждёт, когда кто-то другой подтвердит его на странице «Изменения»."
"No dashboard is called “{typed}”, so I took “{title}”.":
  "Дашборда «{typed}» нет, поэтому выбран «{title}»."
"This could not be carried out. {reason}": "Выполнить это не удалось. {reason}"
"An undo of this has been requested.": "Отмена этого изменения уже запрошена."
"queued in the background": "в фоновой очереди"
"running in the background": "выполняется в фоне"
"{title}: {names}": "{title}: {names}"
"{request}, {source} → {target}": "{request}, {source} → {target}"
"{request} on {environment}": "{request} на {environment}"
"all of them": "все"
"Show all {count:#}": "Показать все ({count:#})"
"Denied by {user} at {time}.": "Отклонено: {user}, {time}."
"Confirmed by {user} at {time}.": "Подтверждено: {user}, {time}."
"Fill in first: {names}.": "Сначала заполните: {names}."
"“{name}” sends a dashboard, so its format must be PNG or PDF.":
  "«{name}» отправляет дашборд, поэтому формат должен быть PNG или PDF."
"Only one user can have the address {address}.":
  "Адрес {address} может быть только у одного пользователя."
"Roles or rules have changed since, so an undo would give more access to: {who}. Take the access away instead.":
  "Роли или правила с тех пор изменились, и отмена расширила бы доступ для: {who}. Вместо неё отзовите доступ."
"in {names}, any further rows where {sql}": "в {names} — любые другие строки, где {sql}"
"A request of change {id} was never answered, and would show too much if it took effect after this. Wait until that change is rolled back, or stop waiting for it on the Changes page.":
  "Один запрос изменения {id} остался без ответа и открыл бы лишнее, если бы выполнился после этого. Дождитесь отката того изменения или прекратите ожидание на странице «Изменения»."
"Access that was given since relies on what is left of it.":
  "От оставшейся части зависит доступ, выданный позже."
"In SQL Lab": "В SQL Lab"
"So that nobody sees too much on the way, these are drafts while it is applied: {names}.":
  "Чтобы никто не увидел лишнего, на время применения станут черновиками: {names}."
"So that nobody sees too much on the way, these show no rows while it is applied: {names}.":
  "Чтобы никто не увидел лишнего, на время применения не будут показывать строк: {names}."
"Take SQL Lab away, so that the filter holds": "Отозвать SQL Lab, чтобы фильтр действовал"
"Take SQL Lab from them, switch on Superset's feature flag RLS_IN_SQLLAB, or limit the dashboard to roles, which needs no grant on its datasets.":
  "Отзовите у них SQL Lab, включите в Superset флаг RLS_IN_SQLLAB или ограничьте дашборд ролями: тогда доступ к его датасетам не нужен."
"Take SQL Lab from them. Or take their access to the whole schema or database, and have Superset's feature flag RLS_IN_SQLLAB on.":
  "Отзовите у них SQL Lab. Либо отзовите доступ ко всей схеме или базе данных и включите в Superset флаг RLS_IN_SQLLAB."
"The change failed, and part of it stays: {leftover} To remove that, undo this change.":
  "Изменение не удалось, и его часть осталась: {leftover} Чтобы убрать её, отмените это изменение."
"The change failed, and {user} stopped waiting for its unanswered request. Part of it is still on the target: undo it once that request can no longer take effect.":
  "Изменение не удалось, и {user} больше не ждёт его запроса, оставшегося без ответа. Часть изменения осталась в целевой среде: отмените его, когда этот запрос уже не сможет выполниться."
"The change failed. Cause: {cause} One request was never answered, and could show people too much if it took effect after a rollback. So the rest of the change, and its row-level security rules, stay for now. They are taken back once it takes effect, or after a day.":
  "Изменение не удалось. Причина: {cause} Один запрос остался без ответа и мог бы открыть лишнее, если бы выполнился после отката. Поэтому остальная часть изменения и его правила доступа к строкам пока остаются. Они будут отменены, когда запрос выполнится, или через сутки."
"The change was rolled back, after a wait for a request that was never answered.":
  "Изменение откачено после ожидания запроса, оставшегося без ответа."
"The filter does not cover these other datasets on the same tables, which they can read too: {names}.":
  "Фильтр не действует на другие датасеты по тем же таблицам, которые им тоже доступны: {names}."
"The filter would not hold, as these could read every row in SQL Lab: {who}. {options}":
  "Фильтр не будет действовать, потому что в SQL Lab все строки смогут прочитать: {who}. {options}"
"The other roles of “{name}” were taken off meanwhile, and with none it would open to all who may read its datasets.":
  "Остальные роли дашборда «{name}» тем временем сняли, а без ролей он открылся бы всем, кому доступны его датасеты."
"The rule “{rule}” already limits {who} to: {sql}. They would get only the rows that meet both, which may be none. Edit that rule instead.":
  "Правило «{rule}» уже ограничивает {who} условием: {sql}. Остались бы только строки, отвечающие обоим условиям, а таких может не быть. Измените то правило."
"This could widen access, so an admin must confirm it.":
  "Это может расширить доступ, поэтому подтвердить должен администратор."
"What these gain or lose is not what the plan said: {names}.":
  "Доступ изменился не так, как сказано в плане, у: {names}."
"all rows": "все строки"
"in SQL Lab, all rows of: {tables}": "в SQL Lab — все строки: {tables}"
"in SQL Lab, some rows of: {tables}": "в SQL Lab — часть строк: {tables}"
"in {name}, the data of: {tables}": "в {name} — данные из: {tables}"
"once they are published, the drafts: {names}": "после публикации — черновики: {names}"
"whatever its SQL reads": "всё, что читает его SQL"
"{filter} (but not in SQL Lab)": "{filter} (кроме SQL Lab)"
"{summary} It shows them only some of its rows, but in SQL Lab they can read all.":
  "{summary} Он показывает им только часть строк, но в SQL Lab они могут прочитать все."
"Failed, and left half done: {title}": "Не удалось и выполнено частично: {title}"
"in {names}, rows that a rule may no longer hide":
  "в {names} — строки, которые правило может перестать скрывать"
"{target} lacks these roles: {roles}.": "В {target} нет ролей: {roles}."
"These are limited to the role Admin instead: {names}.":
  "Вместо них доступ оставлен роли Admin: {names}."
"Give them rules of their own at the source, and choose “Go without the rules”.":
  "Задайте им собственные правила в источнике и выберите «Обойтись без правил»."
"Superset takes a deleted dataset out of the roles that were granted it. Those cannot be read here, so no undo could put them back. Delete it in Superset instead. {cause}":
  "Superset убирает удалённый датасет из ролей, которым он был выдан. Здесь их нельзя прочитать, поэтому отмена не смогла бы их вернуть. Удалите его в Superset. {cause}"
"“{name}” gets back the roles that it had when it was deleted: {roles}.":
  "Дашборду «{name}» возвращаются роли, которые были у него при удалении: {roles}."
"This widens access for {who}, so an admin must confirm it.":
  "Это расширяет доступ ({who}), поэтому подтвердить должен администратор."
"The rule “{rule}” leaves {who} no row of: {datasets}. Edit that rule first.":
  "Правило «{rule}» не оставляет {who} ни одной строки в: {datasets}. Сначала измените это правило."
"{name} is only in memory, so nothing runs there.":
  "{name} существует только в памяти, поэтому там ничего не выполняется."
"Attach the file ({endings}), and name that. Attached now: {names}. A path on the server is accepted only by `dashwarden tool`.":
  "Приложите файл ({endings}) и укажите его имя. Сейчас приложены: {names}. Путь на сервере принимает только `dashwarden tool`."
"\nDashwarden is at {address}\n  User name: {user}\n  Password:  {password}\n\nType there: migrate Sales Dashboard from dev to prod\nOr fix the open incident: list incidents\nOr: give maria access to Sales Dashboard on dev\nOr keep a hotfix: migrate Store Report from dev to prod\nOr update two tenants: sync the variants of Store Report on dev\nOr attach the two ZIPs in {dbt}, and type: check dbt change change.zip against production.zip on dev\n\nSuperset asks for its own sign-in:\n{supersets}\n\nCtrl-C stops everything.":
  "\nDashwarden работает по адресу {address}\n  Имя пользователя: {user}\n  Пароль:           {password}\n\nНапишите там: перенеси Sales Dashboard из dev в prod\nИли устраните открытый инцидент: покажи инциденты\nИли: дай maria доступ к Sales Dashboard на dev\nИли сохраните хотфикс: перенеси Store Report из dev в prod\nИли обновите двух клиентов: синхронизируй варианты Store Report на dev\nИли приложите два ZIP из {dbt} и напишите: проверь изменение dbt change.zip относительно production.zip на dev\n\nУ Superset свой вход:\n{supersets}\n\nCtrl-C останавливает всё."
"“{name}” keeps its pinned values: {paths}.":
  "«{name}» сохраняет закреплённые значения: {paths}."
"Several objects are called “{name}”. Name the one that you mean by its UUID: {uuids}.":
  "Несколько объектов называются «{name}». Укажите нужный по его UUID: {uuids}."
"A field is chosen for the {kind} “{name}”, which is not part of this change.":
  "Выбрано поле объекта «{name}» ({kind}), который не входит в это изменение."
"“{name}” has no field {path}. These differ: {paths}.":
  "У «{name}» нет поля {path}. Различаются: {paths}."
"Conflict in {path} of the {kind} “{name}”. It was: {base}. The source has: {source} ({ours}). {target} has: {own} ({theirs}).":
  "Конфликт в поле {path} объекта «{name}» ({kind}). Было: {base}. В источнике: {source} ({ours}). На {target}: {own} ({theirs})."
"changed by {who} on {time:time}": "изменение: {who}, {time:time}"
"it is not known who changed it, or when": "кто и когда изменил, неизвестно"
"changed on {time:time}, it is not known by whom": "изменено {time:time}, кем — неизвестно"
"One side has removed it, and these need it: {names}.":
  "Одна сторона это удалила, а оно нужно здесь: {names}."
"{names:This was|These were} edited on {target} since the last migration, and those edits will be lost: {names}.":
  "После последнего переноса это правили на {target}, и эти правки будут потеряны: {names}."
"{names:This was|These were} deleted on {target}, and {names:stays|stay} so: {names}. To bring one back, take the source's side for it under “Choose by field”.":
  "Эти объекты удалены на {target} и останутся удалёнными: {names}. Чтобы вернуть объект, выберите для него сторону источника в разделе «Выбрать по полям»."
"No earlier migration of {names:this|these} is on record, so it is not known which side has changed {names:it|them}: {names}.":
  "О прежних переносах этих объектов нет записей, поэтому неизвестно, какая сторона их изменила: {names}."
"These changes are left for later: {fields}.": "Эти изменения отложены: {fields}."
"No common earlier version is known, so each difference is a conflict.":
  "Общая прежняя версия неизвестна, поэтому каждое различие — конфликт."
"stays": "остаётся"
"pinned": "закреплено"
"shared": "общее"
"there, and edited": "есть, с правками"
"there": "есть"
"No migration changes {path}, so it needs no pin.":
  "Перенос не меняет {path}, поэтому закреплять это не нужно."
"“{name}” has no field {path} to pin.": "У «{name}» нет поля {path}, которое можно закрепить."
"Only dashboards, charts and datasets have pins.":
  "Закреплять можно только поля дашбордов, графиков и датасетов."
"Only a filter by value or by time range can be given a default here. Set it in Superset.":
  "Здесь значение по умолчанию можно задать только фильтру по значению или по периоду. Задайте его в Superset."
"all that the SQL of {name} reads": "всё, что читает SQL датасета {name}"
"{name}, line {line}: {cause}": "{name}, строка {line}: {cause}"
"a release file can have up to {most:# byte|# bytes}":
  "файл релиза может занимать до {most:# байта|# байт|# байт}"
"Sync the variants {names} of “{template}” on {target}":
  "Синхронизировать варианты {names} дашборда «{template}» на {target}"
"The list gives these no database or schema, though they have had their own, so they would show the template's numbers: {names}. Give each its own, or name the template's.":
  "В списке у этих вариантов нет ни базы данных, ни схемы, хотя раньше были свои, поэтому они показали бы числа шаблона: {names}. Укажите для каждого его базу или схему либо явно назовите базу шаблона."
"“{name}” has been opened to other roles than its own, and stays so: {roles}. Take them off it, unless they should see its numbers.":
  "Дашборд «{name}» открыт не только своей роли, и это сохранится: {roles}. Уберите эти роли, если они не должны видеть его числа."
"These variants are no longer on the list, and stay as they are: {names}. Delete their dashboards if they should go.":
  "Этих вариантов больше нет в списке, и они остаются как есть: {names}. Если они не нужны, удалите их дашборды."
"“{name}” has no variants yet. List them, or attach a spreadsheet.":
  "У «{name}» пока нет вариантов. Перечислите их или приложите таблицу."
"These variants are listed twice: {names}.": "Эти варианты указаны дважды: {names}."
"A template can have up to {most:# variant|# variants}.":
  "У шаблона может быть до {most:# варианта|# вариантов|# вариантов}."
"There is no variant {names}. There are: {known}.": "Варианта {names} нет. Есть: {known}."
"These have no database or schema to themselves, so only row-level security rules keep their numbers apart: {names}.":
  "У этих вариантов нет своей базы или схемы, поэтому их данные разделяют только правила доступа к строкам: {names}."
"Every variant reads these same tables: {tables}.":
  "Все варианты читают одни и те же таблицы: {tables}."
"It is not known which tables the SQL of these datasets reads. Check that each variant gets its own: {names}.":
  "Неизвестно, какие таблицы читает SQL этих датасетов. Проверьте, что каждый вариант получает свои: {names}."
"DASHBOARD_RBAC is not known to be on at {target}, so a role would keep nobody out of a variant. Switch it on, or list the variants without roles.":
  "Нет подтверждения, что на {target} включён DASHBOARD_RBAC, поэтому роль никого не ограничит. Включите его или перечислите варианты без ролей."
"{reading} That is in the past. Give a later time.":
  "{reading} Это время уже прошло. Укажите более позднее."
"The pin on {path} of the {kind} “{name}” on {environment} has no effect, as that field is gone. Unpin it.":
  "Закрепление {path} объекта «{name}» ({kind}) на {environment} ничего не удерживает: этого поля больше нет. Снимите закрепление."
"{path} of “{name}” is pinned on {environment}, and no shared value is known that could replace it. Take it from another environment, or unpin it.":
  "Поле {path} у «{name}» закреплено на {environment}, а общее значение для замены неизвестно. Возьмите объект из другого окружения или снимите закрепление."
"Unpin": "Открепить"
"Pin on {name}": "Закрепить на {name}"
"The release failed, and part of it stays. {problem}":
  "Релиз не удался, и часть его осталась. {problem}"
"The release was rolled back, and nothing of it stays. Cause: {cause}":
  "Релиз откачен, от него ничего не осталось. Причина: {cause}"
"Release {id} is no longer waiting.": "Релиз {id} больше не ожидает запуска."
"A release that was withdrawn has to be planned again.":
  "Отозванный релиз нужно спланировать заново."
"Release {id} is withdrawn, and will not run.": "Релиз {id} отозван и не будет выполнен."
"Withdraw release {id} ({title})": "Отозвать релиз {id} ({title})"
"Steps {numbers}: {cause}": "Шаги {numbers}: {cause}"
"A scheduled release was not applied: {title}. {cause}":
  "Запланированный релиз не применён: {title}. {cause}"
"Waiting for the warehouse from {time}": "Ожидает хранилище с {time}"
"Scheduled": "Запланированные"
"Withdraw": "Отозвать"
"A pinned value belongs to {name}: it does not count as drift, and no migration changes it.":
  "Закреплённое значение принадлежит {name}: это не расхождение, и перенос его не меняет."
"Sync variants": "Синхронизировать варианты"
"Keep their edits": "Сохранить их правки"
"Choose by field": "Выбрать по полям"
"Only the first {count:#} can be chosen here. Plan fewer objects for the rest.":
  "Здесь можно выбрать только первые {count:#}. Для остальных спланируйте меньше объектов."
"{title}: approved as release {id}, which runs on {time:exact_time}. Nothing has changed yet.":
  "{title}: утверждено как релиз {id}, он выполнится {time:exact_time}. Пока ничего не изменилось."
"{title}: approved as release {id}, which waits for the warehouse until {time:time}. Nothing has changed yet.":
  "{title}: утверждено как релиз {id}, он ждёт хранилище до {time:time}. Пока ничего не изменилось."
"It needs a running console (`dashwarden serve`), and none is up now.":
  "Для этого нужна работающая консоль (`dashwarden serve`), а сейчас она не запущена."
"{name}, in {count:# variant|# variants}": "{name}, в {count:# варианте|# вариантах|# вариантах}"
"Step {number} ({title}): {cause}": "Шаг {number} ({title}): {cause}"
"What is approved now is what ships. If the target changes first, or the approver loses the right, nothing is changed.":
  "Будет применено именно то, что утверждено сейчас. Если цель изменится раньше или утвердивший потеряет право, ничего не изменится."
"A release makes its commit at the end, so no step after that one can use git.":
  "Релиз делает коммит в конце, поэтому шаги после него не могут использовать git."
"A release cannot take down a banner that it puts up. Give the banner an end instead.":
  "Релиз не может снять баннер, который сам ставит. Вместо этого задайте баннеру время окончания."
"A release can undo one change on each environment, and no other release of several parts.":
  "Релиз может отменить по одному изменению в каждом окружении, но не другой релиз из нескольких частей."
"It runs once the warehouse has: {needs}. After {patience:duration} it gives up.":
  "Он выполнится, когда в хранилище появится: {needs}. Через {patience:duration} ожидание прекращается."
"{tool} cannot be a step, as it plans no change of its own. Run it by itself.":
  "{tool} не может быть шагом, так как не планирует собственного изменения. Запустите его отдельно."
"Step {number} has nothing to change.": "На шаге {number} менять нечего."
"It runs on {time:exact_time}. If no console is up within {grace:duration} of that, it does not run.":
  "Он выполнится {time:exact_time}. Если в течение {grace:duration} после этого консоль не работает, он не выполнится."
"nothing new": "ничего нового"
"Last migrated": "При последнем переносе"
"Only these": "Только эти"
"Pin to this environment": "Закрепить за этим окружением"
"Pinned fields": "Закреплённые поля"
"Shared by all variants": "Общие для всех вариантов"
"Step": "Шаг"
"Steps": "Шаги"
"Edited": "Изменено"
"Edited by": "Кто изменил"
"Edits made on the target": "Правки, сделанные на цели"
"Variant": "Вариант"
"Variants": "Варианты"
"Wait for the warehouse": "Дождаться хранилища"
"both edits": "обе правки"
"conflict": "конфликт"
"its field is gone": "поля больше нет"
"up to date": "актуален"
"release": "релиз"
"the source's": "из источника"
"the target's": "с цели"
"The release did not run, and nothing was changed. {cause}":
  "Релиз не выполнен, ничего не изменилось. {cause}"
"In all the time that it waited, the warehouse was not seen to have: {needs}.":
  "За всё время ожидания в хранилище не удалось увидеть: {needs}."
"At its time, no console was up or Superset did not answer. Plan it again.":
  "В назначенное время консоль не работала или Superset не отвечал. Спланируйте заново."
"{user} may no longer approve it. {cause}": "{user} больше не может его утверждать. {cause}"
"Give the variants either as a list or as a file.":
  "Задайте варианты либо списком, либо файлом."
"{name} lists no variants. Give it a row of headings: {keys}.":
  "В {name} нет вариантов. Добавьте строку заголовков: {keys}."
"{name} has a column “{heading}”. Call it {meant}, or give it a clearly different name.":
  "В {name} есть столбец «{heading}». Назовите его {meant} или дайте непохожее имя."
"{name}, variant {number}, column {column}: {cause}.":
  "{name}, вариант {number}, столбец {column}: {cause}."
"Apply a release": "Применить релиз"
"Release of {count:# step|# steps}": "Релиз из {count:# шага|# шагов|# шагов}"
"Give the steps either as a list or as a file.": "Задайте шаги либо списком, либо файлом."
"it has no steps": "в нём нет шагов"
"This Superset keeps its metadata in SQLite, which allows no second dataset of a table's name. So these could not inherit that table's row-level security rules in a variant: {names}. Move its metadata to PostgreSQL or MySQL.":
  "Этот Superset хранит метаданные в SQLite, где не может быть второго датасета с именем таблицы. Поэтому в варианте эти датасеты не унаследуют правила доступа к строкам этой таблицы: {names}. Перенесите метаданные в PostgreSQL или MySQL."
"behind": "отстаёт"
"That address cannot be notified. Give a webhook's https:// address, or one of Apprise's, such as slack://, workflows://, tgram:// or mailtos://.":
  "На этот адрес нельзя отправить уведомление. Укажите адрес вебхука https:// или адрес Apprise, например slack://, workflows://, tgram:// или mailtos://."
"{service} did not take the message. Check its address.":
  "{service} не принял сообщение. Проверьте адрес."
"Queries on {name} fail.": "Запросы к {name} завершаются ошибкой."
"Charts on {name} have become much slower.": "Графики по {name} стали намного медленнее."
"Charts on {name} have become empty.": "Графики по {name} опустели."
"Charts have lost their dataset.": "Графики потеряли свой датасет."
"The database {name} does not answer.": "База данных {name} не отвечает."
"The alert or report “{name}” is failing.": "Оповещение или отчёт «{name}» не работает."
"Superset on {name} does not answer, or does not let Dashwarden in.":
  "Superset в {name} не отвечает или не пускает Dashwarden."
"{count:# chart is|# charts are} left for a later check.":
  "{count:# график будет проверен|# графика будут проверены|# графиков будут проверены} позже."
"No dashboard on {name} is watched at present.":
  "Сейчас в {name} не наблюдается ни один дашборд."
"A change to {name} was under way, so this check does not count.":
  "На {name} шло изменение, поэтому эта проверка не учитывается."
"Watch dashboards on {target}": "Наблюдать за дашбордами в {target}"
"Each check asks about each table's columns, and then runs at most {queries:# query|# queries} within {seconds:# second|# seconds}. It needs a running console (`dashwarden serve`).":
  "Каждая проверка запрашивает столбцы каждой таблицы, а затем выполняет не более {queries:# запроса|# запросов|# запросов} за {seconds:#} с. Нужна запущенная консоль (`dashwarden serve`)."
"Stop watching dashboards on {target}": "Прекратить наблюдение за дашбордами в {target}"
"the most viewed and the certified ones": "самые просматриваемые и сертифицированные"
"Nobody is notified. Incidents show on the Overview.":
  "Уведомления никому не отправляются. Инциденты видны в «Обзоре»."
"Only dashboards that were named can be taken off a watch. Stop all of it, and name those that should stay.":
  "Снять с наблюдения можно только дашборды, указанные по имени. Остановите наблюдение целиком и укажите те, что должны остаться."
"{name}, from {since:date} to {until:date}": "{name}, с {since:date} по {until:date}"
"Changed through Dashwarden: {list}": "Изменено через Dashwarden: {list}"
"Edited in Superset: {list}": "Отредактировано в Superset: {list}"
"Incidents: {list}": "Инциденты: {list}"
"Published, and opened by nobody: {list}": "Опубликовано, но никем не открыто: {list}"
"Gained access through Dashwarden: {list}": "Получили доступ через Dashwarden: {list}"
"Dashwarden's weekly digest": "Еженедельная сводка Dashwarden"
"Change {id} by {who} wrote the {kind} “{name}” on {time:time}.":
  "Изменение {id} ({who}, {time:time}) записало объект: {kind} «{name}»."
"The age of these is left for a later check: {names}.":
  "Возраст данных в них будет проверен позже: {names}."
"These have no time column, so their age is not known: {names}.":
  "Здесь нет столбца времени, поэтому возраст данных неизвестен: {names}."
"{name} has no data from the last {age:duration}.":
  "За последние {age:duration} в {name} нет данных."
"Resolved: incident {id} on {name}, which began on {time:time}. It was: {cause}":
  "Устранён инцидент {id} в {name}, начавшийся {time:time}. Причина была такой: {cause}"
"Incident {id} on {name}, since {time:time}: {cause}":
  "Инцидент {id} в {name}, с {time:time}: {cause}"
"That incident is gone. Reload the page.": "Этого инцидента больше нет. Обновите страницу."
"Owners: {names}.": "Владельцы: {names}."
"A fix waits on Dashwarden's Overview.": "Исправление ждёт в «Обзоре» Dashwarden."
"Incidents": "Инциденты"
"The last seven days": "Последние семь дней"
"Snoozed until {time}: {cause}": "Отложено до {time}: {cause}"
"On {name} since {time}.": "В {name} с {time}."
"Snooze for a day": "Отложить на день"
"Notices to {address} have not arrived since {time}. {cause}":
  "Уведомления на {address} не доходят с {time}. {cause}"
"{user} is working on it.": "Этим занимается {user}."
"Acknowledge": "Взять в работу"
"Webhook or Apprise address, for failures, drift and direct edits (optional)":
  "Вебхук или адрес Apprise для сбоев, расхождений и прямых правок (необязательно)"
"Acknowledged by": "Взял в работу"
"Just before": "Незадолго до этого"
"Check every": "Проверять каждые"
"Fix": "Исправление"
"Data no older than": "Данные не старше"
"Notify": "Уведомлять"
"Snoozed until": "Отложено до"
"Stop watching": "Прекратить наблюдение"
"Notices that have not arrived": "Недоставленные уведомления"
"ongoing": "продолжается"
"resolved": "устранён"
"being retried": "повторяется"
"watch": "наблюдение"
"Watch dashboards": "Наблюдать за дашбордами"
"{open:# incident is|# incidents are} open, and {resolved:# is|# are} resolved.":
  "{open:Открыт # инцидент|Открыты # инцидента|Открыто # инцидентов}, {resolved:устранён #|устранены #|устранено #}."
"List incidents": "Список инцидентов"
"{name} has not been checked yet.": "Окружение {name} ещё не проверялось."
"Seen once, and becomes an incident if the next check sees it too: {cause}":
  "Замечено один раз и станет инцидентом, если повторится при следующей проверке: {cause}"
"Nothing is watched there, so no incident can be known. An admin can start a watch.":
  "Там ничего не наблюдается, поэтому об инцидентах ничего не известно. Наблюдение может включить администратор."
"Undo that change": "Отменить это изменение"
"Take back that edit": "Откатить эту правку"
"{name} is not watched.": "{name} не наблюдается."
"{name} is watched under somebody's own sign-in, so only they see its incidents.":
  "{name} наблюдается под чьей-то личной учётной записью, поэтому инциденты видит только этот человек."
"{name} was last checked on {time:time}.": "Последняя проверка {name}: {time:time}."
"“{text}” is not a duration of up to a year. Write it like 30m or 26h.":
  "«{text}» — не длительность до одного года. Пишите так: 30m или 26h."
"This answer rests on no result. It is only the model's own word.":
  "Этот ответ не опирается ни на один результат. Это лишь слова модели."
"No result or message of this conversation gives {numbers}. Do not rely on it.":
  "Ни один результат и ни одно сообщение этого разговора не дают {numbers}. Не полагайтесь на это."
"Whatever the reply says, no change was applied for this request.":
  "Что бы ни говорилось в ответе, по этому запросу не применено ни одного изменения."
"The same call has failed twice in this turn, so it was not run again.":
  "Этот вызов уже дважды не удался в этом ходе, поэтому не был запущен снова."
"The file cannot be read. Send it like data:;name=export.zip;base64,UEsDB…":
  "Файл не читается. Отправьте его так: data:;name=export.zip;base64,UEsDB…"
"The model was too slow to read the tools' schemas.":
  "Модель не успела прочитать схемы инструментов."
"The model did not pick the right action from a menu either.":
  "Модель не выбрала верное действие и из меню."
"The model picks the right action from a menu.": "Модель выбирает верное действие из меню."
"A filter on the role {role} would also take rows from: {names}. Name only the user.":
  "Фильтр на роли {role} отнял бы строки и у других: {names}. Укажите только пользователя."
"These see all rows now, and will see only those of the filter: {names}.":
  "Сейчас они видят все строки, а будут видеть только отвечающие фильтру: {names}."
"It runs as {user}, who cannot open “{name}”.":
  "Он выполняется от имени {user}, у кого нет доступа к «{name}»."
"“{name}” will fail. {cause}": "«{name}» не сработает. {cause}"
"{user} owns these alerts and reports, which may stop: {names}. Offboard them instead, to hand those over too.":
  "{user} владеет алертами и отчётами, которые могут остановиться: {names}. Лучше оформите уход сотрудника, чтобы передать и их."
"{summary} What they send was not tried.": "{summary} То, что они отправляют, не проверялось."
"{summary} The log has a gap before {time:time}, so there may have been more views.":
  "{summary} До {time:time} в журнале есть пробел, поэтому просмотров могло быть больше."
"{summary} These are stale too, but a report or a link leads to them: {names}.":
  "{summary} Эти тоже заброшены, но на них ведёт отчёт или ссылка: {names}."
"A filter that “{name}” set is gone, so it is paused. Set the filter again in Superset, and resume the report.":
  "Фильтра, который задавал «{name}», больше нет, поэтому он приостановлен. Задайте фильтр заново в Superset и возобновите его."
"the tab “{name}”": "вкладку «{name}»"
"the filter “{name}”": "фильтр «{name}»"
"“{name}” is paused, and loses {parts}. Set that again before you resume it.":
  "«{name}» приостановлен и теряет {parts}. Задайте это заново, прежде чем возобновлять."
"“{name}” would lose {parts}, and send something other than what was chosen. Only its owners can pause it: have them do so first.":
  "«{name}» потеряет {parts} и станет отправлять не то, что было выбрано. Приостановить его могут только владельцы: сначала попросите их об этом."
"“{name}” is paused, because it loses {parts} and would send something other than what was chosen. Set that again in Superset and resume it. An undo resumes it too.":
  "«{name}» приостанавливается: он теряет {parts} и отправлял бы не то, что было выбрано. Задайте это заново в Superset и возобновите его. Отмена изменения тоже его возобновит."
"This removes or redirects filters of “{name}”: {filters}. A report that sets one would go out unfiltered, and the account may not list the reports of {target}. Give it “can read on ReportSchedule”.":
  "Это удаляет или перенаправляет фильтры «{name}»: {filters}. Отчёт, который задаёт такой фильтр, ушёл бы без него, а учётной записи нельзя просматривать отчёты {target}. Дайте ей право «can read on ReportSchedule»."
"It sets a filter or a tab that is gone, so Superset will not save it.":
  "Он задаёт фильтр или вкладку, которых больше нет, поэтому Superset его не сохранит."
"“{name}” sets filters of its present dashboard, and would go out unfiltered. Pause it in the same change, and choose its filters in Superset.":
  "«{name}» задаёт фильтры своего нынешнего дашборда и ушёл бы без фильтров. Приостановите его тем же изменением и выберите фильтры в Superset."
"“{name}” would go out unfiltered, as a filter that it sets is gone or on another column. Set the filter again in Superset first.":
  "«{name}» стал бы уходить без фильтра: заданный в нём фильтр удалён или стоит на другом столбце. Сначала задайте его заново в Superset."
"It goes out unfiltered, as a filter that it sets is gone or on another column. Set the filter again in Superset.":
  "Он уходит без фильтра: заданный в нём фильтр удалён или стоит на другом столбце. Задайте его заново в Superset."
"These have been renamed or deleted since, so they do not get back what they had: {names}. To include one, give it its former name first.":
  "Эти записи с тех пор переименованы или удалены, поэтому прежнее им не возвращается: {names}. Чтобы включить запись, сначала верните ей прежнее имя."
"The tab that “{name}” sent is gone, so it will send the first.":
  "Вкладки, которую отправлял «{name}», больше нет, поэтому он будет отправлять первую."
"No plan is waiting to be confirmed. Press a button, or give a whole command.":
  "Сейчас нет плана, который ждёт согласия. Нажмите кнопку или дайте команду целиком."
"Edits made in Superset": "Правки в Superset"
"Charts were broken on {name}, and have not been checked since an edit: {titles}.":
  "На {name} были сломаны графики, и после правки их не проверяли: {titles}."
"Tick rows to act on them, or one to open it below.":
  "Отметьте строки, чтобы выполнить действие, или одну, чтобы открыть её ниже."
"created": "создание"
"edited": "правка"
"deleted": "удаление"
"Charts that were broken at {time}:": "Графики, которые были сломаны на {time}:"
"Correct the request": "Исправить запрос"
"Use “{name}”": "Взять «{name}»"
"The row filter is blank. Give a condition, or leave it out to give all rows.": "Фильтр строк пуст. Укажите условие или уберите фильтр, чтобы открыть все строки."

# plan cards and getting started
"1. Connect your Supersets": "1. Подключите свои Superset"
"2. Map their databases": "2. Сопоставьте их базы данных"
"3. See what Dashwarden can read": "3. Посмотрите, что доступно Dashwarden"
"4. Take a first look": "4. Проведите первый осмотр"
"A dashboard cannot be limited to roles, so whoever may read its datasets can open it. Variants cannot be kept apart by role.":
  "Дашборд нельзя ограничить ролями: его откроет любой, кому доступны его датасеты. Варианты нельзя разделить по ролям."
"A look changes nothing. It runs each chart's query once, which may take minutes.":
  "Осмотр ничего не меняет. Запрос каждого графика выполняется один раз, и это может занять несколько минут."
"A working connection": "Работающее подключение"
"Access to SQL Lab": "Доступ к SQL Lab"
"Alerts and reports are neither checked nor repaired.":
  "Алерты и отчёты не проверяются и не исправляются."
"All assets": "Все объекты"
"Changes {things}.": "Изменится: {things}."
"Create the missing roles": "Создать недостающие роли"
"Creates {things}.": "Появится: {things}."
"Dashboards on these databases cannot be migrated until they are mapped: {names}.":
  "Дашборды на этих базах данных нельзя перенести, пока базы не сопоставлены: {names}."
"Dashboards that are open without signing in": "Дашборды, открытые без входа"
"Dashboards that nobody views": "Дашборды, которые никто не смотрит"
"Deletes {things}.": "Удалится: {things}."
"Each database has its counterpart in another environment.":
  "У каждой базы данных есть пара в другом окружении."
"Each object": "Все объекты плана"
"Failing alerts and reports": "Алерты и отчёты со сбоями"
"Getting started": "Начало работы"
"Give each Superset a short name, such as dev or prod, and a service account with a password. Connecting changes nothing there.":
  "Дайте каждому Superset короткое имя, например dev или prod, и укажите служебную учётную запись с паролем. Подключение ничего в нём не меняет."
"Give the service account the role {role}.": "Выдайте служебной учётной записи роль {role}."
"Go on to the Overview": "Перейти к обзору"
"Look at {name}": "Осмотреть {name}"
"Looking at its flags and permissions…": "Проверяем флаги и права…"
"Map databases": "Сопоставить базы данных"
"No SQL can be run, and plans have no numbers for virtual datasets.":
  "Нельзя выполнять SQL, а в планах нет чисел для виртуальных датасетов."
"Nobody.": "Никто."
"Nothing can be read.": "Ничего нельзя прочитать."
"Only what the service account owns can be changed. Users, roles and row-level security cannot be read, and some dashboards and reports may be hidden.":
  "Менять можно только то, чем владеет служебная учётная запись. Пользователи, роли и правила доступа к строкам не читаются, а часть дашбордов и отчётов может быть скрыта."
"Open in Chat": "Открыть в чате"
"Open in Superset": "Открыть в Superset"
"Plans cannot tell who gains or loses access. Users and roles cannot be changed, and datasets cannot be deleted.":
  "В планах не видно, кто получает и теряет доступ. Нельзя менять пользователей и роли и удалять датасеты."
"Switch it on under FEATURE_FLAGS in Superset's configuration.":
  "Включите его в FEATURE_FLAGS в конфигурации Superset."
"Tags are neither read nor set.": "Теги не читаются и не назначаются."
"The checks found nothing.": "Проверки ничего не нашли."
"The feature flag {name}": "Флаг {name}"
"The role Admin": "Роль Admin"
"The security API": "API безопасности"
"These roles are created with no members: {roles}. Until you add people to them on {target}, they open no dashboard, and a row-level security rule that filters their members filters nobody.":
  "Эти роли создаются без участников: {roles}. Пока вы не добавите в них людей на {target}, они не открывают дашбордов, а правило доступа к строкам, которое фильтрует их участников, никого не фильтрует."
"This asset is not known on {name}.": "На {name} такой объект не известен."
"This is needed only to migrate dashboards, and so for a second environment.":
  "Это нужно только для переноса дашбордов, то есть когда появится второе окружение."
"What changes": "Что изменится"
"What could go wrong": "Что может пойти не так"
"What is missing": "Чего не хватает"
"What that costs": "К чему это ведёт"
"{count:# field was|# fields were} edited on the target":
  "В целевом окружении {count:изменено # поле|изменены # поля|изменено # полей}"
"{count:# item|# items}": "{count:# элемент|# элемента|# элементов}"
"{count:# more warning|# more warnings}":
  "Ещё {count:# предупреждение|# предупреждения|# предупреждений}"
"{count:# object has|# objects have} to be fixed in Superset":
  "{count:# объект|# объекта|# объектов} нужно исправить в Superset"
"{count:#} selected on {name}.": "Выбрано на {name}: {count:#}."
"{shown:#} of {total:#} shown.": "Показано {shown:#} из {total:#}."
"Only the newest {count:#} are shown.": "Показаны только последние {count:#}."
"The turn has used its budget of {count:# model step|# model steps}. Retry to go on, or raise the budget in the conversation's settings.":
  "Ход исчерпал свой лимит в {count:# шаг|# шага|# шагов} модели. Повторите, чтобы продолжить, или увеличьте лимит в настройках разговора."
"For small models: the chat model picks a tool from a short menu, and an event agent fills in its arguments. Only messages and result summaries are kept.":
  "Для небольших моделей: модель чата выбирает инструмент из короткого списка, а агент событий заполняет его аргументы. Сохраняются только сообщения и краткие итоги."
"Extracting tables…": "Извлечение таблиц…"
"Reading the files…": "Чтение файлов…"
"MMM D, YYYY, HH:mm": "DD.MM.YYYY, HH:mm"
"The event log": "Журнал событий"
"Views and load times are not known, so unused dashboards cannot be found.":
  "Просмотры и время загрузки неизвестны, поэтому неиспользуемые дашборды найти нельзя."
"No flag or permission is missing.": "Все нужные флаги и права есть."
"{title}. {name} is not valid: {cause}.": "{title}. Недопустимое значение {name}: {cause}."
"“{label}” ({name})": "«{label}» ({name})"
"The {kind} “{name}” was edited in Superset on {time:time}.":
  "В Superset изменён объект «{name}» ({kind}): {time:time}."
"{who} edited the {kind} “{name}” in Superset on {time:time}.":
  "Пользователь {who} изменил в Superset объект «{name}» ({kind}): {time:time}."
"The databases of {names} have not been read.": "Базы данных на {names} не прочитаны."
"The database {database} is not mapped to one of {target}, and all of those are mapped to other databases. Leave out the dashboards that use it, or add a connection for it in Superset and map the two in Settings.":
  "База данных {database} не сопоставлена ни с одной на {target}, а все базы там уже сопоставлены с другими. Исключите дашборды, которые её используют, или добавьте для неё подключение в Superset и сопоставьте их в настройках."
"The database {database} is not mapped to one of {target}. Map it in Settings, or run {commands:this|whichever fits}: {commands}.":
  "База данных {database} не сопоставлена ни с одной на {target}. Сопоставьте её в настройках или выполните {commands:команду|подходящую команду|подходящую команду}: {commands}."
"It is attached. Apply it, if it is a release.": "Файл приложен. Если это релиз, примените его."
"This also opens {count:a dashboard|dashboards} that you did not name: {names}.":
  "Заодно {count:откроется дашборд, который|откроются дашборды, которые|откроются дашборды, которые} вы не называли: {names}."
"Each overall total is computed as before.": "Все общие итоги вычисляются как раньше."
"Undo: {title}": "Отмена: {title}"
"Redo": "Вернуть"
"{target} lacks its {roles:role|roles}: {roles}.":
  "На {target} нет его {roles:роли|ролей|ролей}: {roles}."
"{roles:It has|They have} to be created first.": "Сначала {roles:её|их|их} нужно создать."
"A change of assets and access": "Изменение объектов и доступа"
"None of your requests is waiting.": "Ваших запросов на рассмотрении нет."
"Dashboards on {name} had {views:# view|# views} from {since:time} to {until:time}.":
  "С {since:time} по {until:time} у дашбордов на {name} {views:# просмотр|# просмотра|# просмотров}."
"{summary} {count:#} of the {total:#} {count:was|were} not opened.":
  "{summary} Ни разу не {count:открыт|открыты|открыты} {count:#} из {total:#}."
"Views from {since:time} to {until:time}: {counts}.": "Просмотры с {since:time} по {until:time}: {counts}."
"Options": "Параметры"
"It is up to date.": "В актуальном состоянии."
"Give the environment a name, such as prod.": "Дайте окружению имя, например prod."
"{count:# request waits|# requests wait} for a decision.":
  "{count:# запрос ждёт|# запроса ждут|# запросов ждут} решения."
"Saving…": "Сохранение…"
"Saved {name}. Its test is below the form.":
  "Окружение {name} сохранено. Его проверка — под формой."
"dashboards: {names}": "дашборды: {names}"
"querying the datasets: {names}": "запросы к датасетам: {names}"
"No model is configured, so only plain commands work. An admin can connect one in Settings → Model, or set LLM_BASE_URL, LLM_MODEL and LLM_API_KEY.":
  "Модель не подключена, поэтому работают только простые команды. Администратор может подключить её в разделе «Настройки → Модель» или задать LLM_BASE_URL, LLM_MODEL и LLM_API_KEY."
"an assistant, over MCP": "ассистент, по MCP"
"a pipeline": "конвейер"
"The environment {name} was removed.": "Окружение {name} удалено."
"Keeps {count:# field|# fields} edited on the target":
  "{count:Сохраняется # поле, изменённое|Сохраняются # поля, изменённые|Сохраняются # полей, изменённых} в целевом окружении"
"No existing chart or dataset changes.": "Существующие графики и датасеты не меняются."
"Once confirmed, it is applied at {time}.": "После подтверждения он будет применён {time}."
"Once confirmed, it waits for the warehouse from {time} on.":
  "После подтверждения он будет ждать хранилище начиная с {time}."
"Once confirmed, it waits for the warehouse.": "После подтверждения он будет ждать хранилище."
"{target} is protected, so a failing chart rolls the change back.":
  "Окружение {target} защищено, поэтому из-за неработающего графика изменение будет откачено."
"Tool refused": "В вызове инструмента отказано"
"Local account": "Локальный"
"“{name}” will show at most {count:# row|# rows}, and may lose some.":
  "«{name}» будет показывать не более {count:# строки|# строк|# строк}, часть данных может пропасть."
"{name} has no alerts or reports.": "На {name} нет алертов и отчётов."
"Big Number with Trendline": "Карточка с линией тренда"
"Big Number": "Карточка"
"Box Plot": "Ящик с усами"
"Bubble Chart": "Пузырьковая диаграмма"
"Bullet Chart": "Диаграмма-шкала"
"Calendar Heatmap": "Календарная тепловая карта"
"Chord Diagram": "Хордовая диаграмма"
"Country Map": "Карта страны"
"Area Chart": "Диаграмма с областями"
"Generic Chart": "Общая диаграмма"
"Bar Chart": "Столбчатая диаграмма"
"Line Chart": "Линейный график"
"Scatter Plot": "Точечная диаграмма"
"Smooth Line": "Сглаженный график"
"Stepped Line": "Ступенчатый график"
"Funnel Chart": "Воронка"
"Gantt Chart": "Диаграмма Ганта"
"Gauge Chart": "Индикаторная диаграмма"
"Graph Chart": "Граф"
"Heatmap": "Тепловая карта"
"Histogram": "Гистограмма"
"Horizon Chart": "Горизонтальная диаграмма"
"Mixed Chart": "Смешанная диаграмма"
"Parallel Coordinates": "Параллельные координаты"
"Partition Chart": "Диаграмма разбиения"
"Pie Chart": "Круговая диаграмма"
"Pivot Table": "Сводная таблица"
"Radar Chart": "Радар"
"Nightingale Rose Chart": "Роза Найтингейл"
"Sankey Chart": "Диаграмма Sankey"
"Sunburst Chart": "Солнечные лучи"
"Time-series Table": "Таблица временных рядов"
"Tree Chart": "Дерево"
"Treemap": "Плоское дерево"
"Waterfall Chart": "Водопад"
"Word Cloud": "Облако слов"
"World Map": "Карта мира"
"Always filter by the time column": "Всегда фильтровать по столбцу времени"
"Lasts": "Длительность"
"Order of columns": "Порядок столбцов"
"CSS": "CSS"
"Currency": "Валюта"
"Number format": "Числовой формат"
"Default URL": "URL по умолчанию"
"Embedded on": "Встроен на сайтах"
"Autocomplete query predicate": "Предикат запроса автозаполнения"
"Autocomplete filters": "Автозаполнение фильтров"
"Is filterable": "Фильтруемый"
"Is dimension": "Измерение"
"Is temporal": "Дата или время"
"Layout": "Макет"
"Added to the layout": "Добавлено в макет"
"Moved": "Перемещено"
"Removed from the layout": "Убрано из макета"
"Resized": "Изменён размер"
"Color scheme": "Цветовая схема"
"Cross-filtering": "Кросс-фильтрация"
"Filter bar": "Панель фильтров"
"Label colors": "Цвета меток"
"Refresh frequency, s": "Частота обновления, с"
"Order of filters": "Порядок фильтров"
"Order of metrics": "Порядок метрик"
"Hours offset": "Смещение в часах"
"Annotation layers": "Слои аннотаций"
"Dimensions": "Измерения"
"Series limit": "Лимит рядов"
"Metric": "Метрика"
"Sort descending": "По убыванию"
"Show legend": "Показывать легенду"
"Show value": "Показывать значение"
"Sort by metric": "Сортировка по метрике"
"Subtitle": "Подзаголовок"
"Chart type": "Тип графика"
"X-axis": "Ось X"
"X-axis title": "Название оси X"
"Y-axis format": "Формат оси Y"
"Y-axis title": "Название оси Y"
"Datetime format": "Формат даты и времени"
"Saved query": "Сохранённый запрос"
"Template parameters": "Параметры шаблона"
"Warning": "Предупреждение"
"Column {name}": "Столбец {name}"
"Metric {name}": "Метрика {name}"
"Filter {name}": "Фильтр {name}"
"Row-level security rule {name}": "Правило доступа к строкам {name}"
"Pin: {field}": "Закрепление: {field}"
"Publish {names} on {target}": "Опубликовать {names} на {target}"
"Unpublish {names} on {target}": "Снять с публикации {names} на {target}"
"Its type needs a metric in {path}, and it has none. Choose one in Superset.":
  "Его типу нужна метрика в {path}, а её нет. Выберите метрику в Superset."
"“{name}” will not draw: its type needs a metric in {path}.":
  "«{name}» не отобразится: его типу нужна метрика в {path}."
"The new type of “{chart}” reads other settings than its present one. Open the chart in Superset afterwards.":
  "Новый тип графика «{chart}» использует другие настройки, чем нынешний. После изменения откройте график в Superset."
"No edits were found on {name}.": "На {name} правок не найдено."
"{ref} has {count:# commit|# commits} of “{name}”.":
  "В {ref} {count:# коммит|# коммита|# коммитов} дашборда «{name}»."
"Pin fields of {names} on {target}": "Закрепить поля {names} на {target}"
"Unpin fields of {names} on {target}": "Открепить поля {names} на {target}"
"This replaces pinned values of “{name}”: {paths}.":
  "Будут заменены закреплённые значения «{name}»: {paths}."
