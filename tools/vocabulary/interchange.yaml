import_assets:
  keywords: [import*, zip, bundle, yaml, load export, upload,
    импорт*, архив*, загрузи*, 导入, 压缩包, 上传,
    залей, залить, загруз* из, из файла, вложени*, приложенн*, 附件, 装到, 文件里的, 导进]
  example:
    en: import export.zip into {target}
    ru: импортируй export.zip в {target}
    zh: 把 export.zip 导入 {target}
  commands:
    - "import [({file:archive}|this|this file|[attached] (file|zip|export|bundle))] [(to|into|onto|on|in) {target}]"
    - "import {file:quoted} (to|into|onto|on|in) {target}"
    - "(импортируй|импортировать|импортируйте|импорт) [({file:archive}|это|[этот] (архив|файл))] [<в>]"
    - "(把|将) ({file:archive}|[这个] (文件|压缩包)) 导入 [(到|至)] {target}"
    - "导入 [{file:archive}] [(到|至) {target}]"
  examples:
    - here is what the vendor exported, put it on staging
    - load the dashboards from this archive
    - our definitions are in a folder of YAML, bring them in
    - I downloaded this from the old Superset, add it here
    - set up dev from the attached file
    - take only the finance board out of this zip
    - вот выгрузка из старого суперсета, залей на стейдж
    - загрузи дашборды из этого архива
    - возьми из приложенного файла только один дашборд
    - 这是供应商导出的文件，放到预发上
    - 把这个压缩包里的看板加进来
    - 旧的 Superset 下载的，弄到开发环境
    - разверни дашборды из приложенного файла
    - 把附件里的看板装进去

export_assets:
  keywords: [export*, zip, download, send to, as file,
    экспорт*, выгруз*, скача*, 导出, 下载, 打包,
    в файл, файлом, архивом, в архив, упакуй, запакуй, сохрани как, 成文件, 压缩包, 存成, 发给]
  example:
    en: export {dashboard} from {source}
    ru: экспортируй {dashboard} из {source}
    zh: 导出 {source} 上的 {dashboard}
  commands:
    - "export [(dashboard|dashboards|{dashboards})] [from {environment}] [(as|to) zip]"
    - "(экспортируй|экспортировать|экспортируйте|выгрузи) [(<дашборд>|{dashboards})] [(из|с) {environment}] [в (zip|архив)]"
    - "[从 {environment}] 导出 [(<看板>|{dashboards})]"
  examples:
    - I need [dashboard] as a file for a customer's Superset
    - give me an archive that I can load somewhere else
    - pack up the finance dashboards for the other team
    - save [dashboard] in Superset's own format
    - I want the YAML of these boards
    - how do I hand [dashboard] to people outside
    - нужен [dashboard] файлом для другого суперсета
    - упакуй финансовые дашборды для соседней команды
    - дай архив, который можно загрузить в другом месте
    - 我要把 [dashboard] 做成文件给客户
    - 给我一个能在别处加载的压缩包
    - 把财务看板存成 Superset 自己的格式
    - собери [dashboard] со всеми чартами, чтобы передать партнёрам
    - 把 [dashboard] 弄成一个包，我要发给合作方
