apply_release:
  keywords: [releas*, release file, all at once, in one go, as one change, one approval, all or nothing, bundle*, schedul*, tonight, on friday, at night, later, go live at, when the warehouse, after the warehouse, yaml,
    релиз*, одним изменением, одним махом, разом, всё или ничего, запланир*, вечером, ночью, в пятницу, когда хранилищ*,
    发布单, 发版, 一次性, 一起, 定时, 今晚, 周五, 数仓就绪]
  example:
    en: apply a release
    ru: примени релиз
    zh: 执行发布单
  commands:
    - "(apply|run|plan|schedule) (release [file] [{file:yaml}]|{file:yaml})"
    - "(примени|применить|запусти|выполни|запланируй) (релиз [{file:yaml}]|{file:yaml})"
    - "(执行|应用|运行) (发布单 [{file:yaml}]|{file:yaml})"
    - "(apply|run|execute) [attached] release (from|in) {file:yaml}"
    - "(apply|run|execute) (attached|this) (release [file]|{file:yaml})"
    - "(примени|выкати|запусти) (приложенный релиз|релиз из [файла] {file:yaml})"
    - "按 [附件] {file:yaml} (执行|进行) 发布"
  examples:
    - migrate [dashboard], certify it and give Finance access, all in one go
    - ship these three dashboards to prod on Friday at six
    - do the migration tonight when nobody is looking
    - apply the repair as soon as the new column is in the warehouse
    - I want one approval for all of these changes
    - run the steps in the attached release file
    - перенеси [dashboard], выдай доступ и повесь баннер одним изменением
    - выкати эти дашборды на прод в пятницу в шесть
    - примени исправление, когда колонка появится в хранилище
    - выполни шаги из приложенного файла релиза
    - 迁移、认证、授权一次性完成
    - 周五晚上六点再把这些看板发到生产
    - 等数仓有了新列再执行修复
    - 按附件里的发布单执行
