read_result:
  keywords: [more rows, next rows, next page, remaining, the rest of, cut off, truncated, that list, those results, that result,
    остальн*, оставши*, следующие строки, следующая страница, обрезан*, того списка, этого списка,
    剩下, 剩余, 其余, 下一页, 截断, 更多行, 刚才的结果,
    дальше, продолж*, еще строки, из них, из этих, в этом результате, весь список, полный список, отсортир*, 继续, 后面的, 其中, 这些里, 这些结果, 全部列出, 排序, 完整列表]
  example:
    en: show the last result
    ru: покажи последний результат
    zh: 显示上一个结果
  commands:
    - "(<show>|read) (last|latest|previous) result [from offset {offset:number}]"
    - "<показать> (последний|предыдущий) результат"
    - "<显示> (上一个|上次|刚才) 结果"
  examples:
    - show me the rest of that list
    - what about the remaining ones
    - the list was cut off, go on
    - next page please
    - how many of those rows have no owner
    - sort what you just found by date
    - покажи остальные строки
    - список обрезан, продолжи
    - а что в оставшихся
    - сколько из этого списка без владельца
    - отсортируй найденное по дате
    - 把剩下的也列出来
    - 列表被截断了，继续
    - 看下一页
    - 刚才的结果里有多少没有负责人
    - 把刚才查到的按日期排序
    - а сколько среди найденного опубликовано
    - 刚才那些里面有几个是草稿
