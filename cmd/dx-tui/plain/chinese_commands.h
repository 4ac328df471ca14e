/* Plain mode's commands as they are said in Chinese. They work whatever the language in force. */
#pragma once

#include "text/scene.h"

/* The English for a tidy line such as "向东走3格" or "使用治疗药水". Any other line comes back as it is. */
Phrase command_from_chinese(const Scene *scene, const char *line);
