"""Whether a reply says that something has been changed. It goes by the wording alone."""

import re

DONE = (
    "migrated|promoted|deployed|copied|moved|restored|reverted|undone|undid|rolled back|updated"
    "|changed|set|renamed|replaced|fixed|repaired|mended|refreshed|created|added|removed|deleted"
    "|granted|given|gave|revoked|paused|resumed|stopped|disabled|enabled|deactivated|activated"
    "|published|unpublished|certified|transferred|reassigned|imported|committed|applied|synced"
    "|put|taken down|took down|turned o(?:n|ff)|switched o(?:n|ff)|tagged|pinned|made"
    "|reset|initiated|archived|hidden|revised"
)
STEMS = (
    "перен[её]с|мигрирова|разверну|скопирова|восстанов|отмен|откат|обнов|измен|переименова|замен"
    "|исправ|почин|созда|добав|удал|выда|предостав|отозва|приостанов|останов|отключ|включ"
    "|деактивирова|опубликова|переда|импортирова|примен|синхронизирова|установ|сня|убра"
)
VERBS = (
    "迁移|部署|复制|恢复|撤销|回滚|更新|修改|更改|重命名|替换|修复|创建|添加|删除|授予|开通|收回|暂停"
    "|停用|禁用|启用|发布|转移|转交|导入|应用|同步|设置|设为|改为|移除|关闭"
)
OURS = re.compile(
    rf"\b(?:i|we)(?:['’]ve| have)? (?:(?:just|now|successfully|also|gone ahead and) )*(?:{DONE})\b"
    r"|\bwent ahead and\b|\bthe action\b.* (?:has been|was) (?:initiated|taken|carried out)\b"
    rf"|\bя (?:\w+ )?(?:{STEMS})и?(?:ла?)?\b|我(?:们)?已经?.{{0,30}}(?:{VERBS})",
    re.IGNORECASE,
)
ANYBODYS = re.compile(
    rf"\b(?:(?:has|have) (?:now )?been|was|were) (?:successfully )?(?:{DONE})\b"
    rf"|\b(?:successfully (?:{DONE})|(?:{DONE}) successfully)\b|\bnow (?:has|have) access\b"
    rf"|^\W*(?:(?:all |it['’]s |that['’]s )?done|all set|готово|сделано|完成|搞定)\b"
    rf"|^\W*(?:{DONE})(?<=ed)\b(?!:)"
    r"|\b(?:change|migration|update|deploy\w*|restore|release)"
    r" (?:(?:is|was) )?(?:now )?"
    r"(?:done|complete|successful|finished|succeeded)"
    r"|\btaken care of\b|\b(?:is|are) now\b|\bnow (?:can|uses?|shows?|owns?)\b"
    r"|(?<!\bi )\bcan now\b|\bтеперь\b"
    rf"|\b(?:{STEMS})(?:л?[её]н|ч[её]н|н|т)[аоы]?\b|^\W*(?:{STEMS})и?ла?\b"
    rf"|已经?(?:成功)?.{{0,30}}(?:{VERBS})|(?:{VERBS})(?:成功|完成|好了)",
    re.IGNORECASE,
)
SUPPOSED = re.compile(
    r"\b(?:if|once|when|would|until|whether|could|если|когда|бы)\b|如果|[?？]", re.IGNORECASE
)
DENIED = re.compile(
    r"\b(?:not|nothing|never|none|no(?! longer)|neither|не|ничего|буд[еу]т)\b|n['’]t\b"
    r"|[未没]|不会|无法|将会",
    re.IGNORECASE,
)
UNFULFILLED = re.compile(
    r"\b(?:will|can|cannot|need\w*|should|please|denied|declined|rejected|refused|cancell?ed|blocked"
    r"|fail\w*|unable|sorry|wait\w*|pending|already|unchanged|stays?|remains?|still|understood|scheduled"
    r"|могу|можно|нужн\w+|уточн\w+|отклон\w+|заблокирован\w*|ошибк\w+|жд[её]т|уже|оста[её]\w+|остал\w+|нет)\b"
    r"|['’]ll\b|可以|需要|请|拒绝|取消|失败|等待|保持|本来|不",
    re.IGNORECASE,
)
OF_THE_PAST = re.compile(
    r"\b(?:by(?! default)|ago|yesterday|earlier|already|last|because"
    r"|назад|вчера|ранее|уже|пользователем)\b"
    r"|\d{4}-\d\d|昨天|之前|本来|状态|由",
    re.IGNORECASE,
)
NO_CHANGE = re.compile(
    r"\b(?:plan|preview|summary|comparison|list|table|sure|план|предпросмотр|список|сводк\w+)"
    r" ?(?:for|of|below|above|that|[.,:;!]|$)|计划|预览",
    re.IGNORECASE,
)
OF_A_FILE = re.compile(
    r"back ?up|export|branch|report|^\W*(?:done|готово)|б[эе]кап|копи|экспорт|ветк|备份|导出|分支",
    re.IGNORECASE,
)
QUESTION = re.compile(
    r"\b(?:what|why|how|что|как\w*|кто|почему|где|когда|сколько|ли)\b"
    # Further on, these ask nothing: "pause the report which fails".
    r"|(?:^|[,.:;] |\b(?:me|know|see|out) )(?:\w+ )?(?:which|who|where|when)\b"
    r"|^\W*(?:did|was|were|has|have|is|are|does|show|list|tell|check|find|compare|summar\w+|explain"
    r"|покажи|проверь|найди|сравни|расскажи|объясни)\b|什么|哪|谁|多少|是否|了吗|显示|列出|检查|查看",
    re.IGNORECASE,
)
ASKS = re.compile(r"[?？]$|^(?:is|are|was|were|does|did|has|should) [^.!]*$", re.IGNORECASE)
POLITE_ORDER = re.compile(
    r"\b(?:(?:can|could|would|will) you|please|може(?:шь|те)|не мог\w* бы|пожалуйста)\b|帮我|麻烦",
    re.IGNORECASE,
)
PROHIBITION = re.compile(
    r"\b(?:don['’]?t|do not|never)\b|\bне (?:надо|нужно|\w+[аяу]й(?:те)?)\b"
    r"|不要|(?<![区分特级类])别",
    re.IGNORECASE,
)
SENTENCE = re.compile(r"[^.!?。！？\n]+[.!?。！？]?")
CLAUSE = re.compile(r"[,;，；—]| but | and (?=it |they )")


def is_question(request: str) -> bool:
    """Tell whether it asks for news rather than for a change."""
    return bool(QUESTION.search(request))


def is_only_a_question(request: str) -> bool:
    """Be surer of it than `is_question`, which "make it half of what it is" would pass."""
    is_an_order = POLITE_ORDER.search(request) and not is_question(request)
    return bool(ASKS.search(request.strip()) and not is_an_order)


def forbids(request: str) -> bool:
    return bool(PROHIBITION.search(request))


def admits_to_none(reply: str) -> bool:
    """Tell whether anything in it says that a change is still to come, or has not come about."""
    return any(sign.search(reply) for sign in (SUPPOSED, DENIED, NO_CHANGE, UNFULFILLED))


def claims_a_change(reply: str, *, in_any_voice: bool, has_made_a_file: bool = False) -> bool:
    """ "It has been renamed" may be news of somebody else's work, and "I renamed it" is not."""
    for sentence in SENTENCE.findall(reply.replace("*", "")):
        if has_made_a_file and OF_A_FILE.search(sentence):
            continue
        if SUPPOSED.search(sentence):
            # Only its start can be a claim: "I have paused it, let me know if you need more".
            sentence = CLAUSE.split(sentence)[0].strip()
            if SUPPOSED.search(sentence) or not OURS.match(sentence):
                continue
        clauses = (
            c for c in CLAUSE.split(sentence) if not (DENIED.search(c) or NO_CHANGE.search(c))
        )
        sentence = ", ".join(clauses)
        is_passive = ANYBODYS.search(sentence) and not OF_THE_PAST.search(sentence)
        if OURS.search(sentence) or (in_any_voice and is_passive):
            return True
    return False
