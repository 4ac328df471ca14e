/* What Chinese asks of a name that a pattern cannot know: its measure word, and the verb that goes with an effect. */
#pragma once

#include "text/phrase.h"

bool language_is_chinese(void);

/* Such as 。 or ）, which must not start a row. */
bool chinese_is_closing(int32_t character);

/* 头 for a boar, 支 for an arrow. */
const char *chinese_measure_word(const char *name);

/* What follows 使其 when the effect is given: 中毒, 陷入易伤 or 获得振奋. */
Phrase chinese_effect_verb(const char *name, bool harmful);

/* What follows 你 when it has begun: 中毒了 or 浑身湿透了. */
Phrase chinese_effect_news(const char *name, bool harmful);

/* 各造成 3 点伤害: an adverb that a gap has put after its verb moves before it. */
void chinese_order_adverbs(Phrase *sentence);

/* Rewords where two patterns meet badly: 并 takes no new subject, and what a death gives is 击败后获得. */
void chinese_smooth_joints(Buffer *sentence);

/* In one sentence, whoever has just been named becomes 其, or goes unsaid. */
void chinese_shorten_repeats(Buffer *sentence);

/* Such as 1 只老鼠. */
Phrase chinese_counted(const char *name, Amount count);

/* What follows its bearer's name when an effect ends: 身上干了. */
Phrase chinese_effect_end(const char *name);
