#pragma once

#include "core/result.h"

// Loads the translation catalogues, which the build compiles to gettext's format. This needs no Qt,
// since the editor runs `populace` to import and test, and shows its messages.

namespace populace {

/// The codes of the catalogues beside this program, such as "de". English needs none.
std::vector<std::string> shippedLanguages();

/// Makes one of those, or "en", the language of this process. See `useTranslator` for when.
Status useLanguage(const std::string& language);
const std::string& currentLanguage();

} // namespace populace
