#include "retarget/joint_names.h"

#include "core/text.h"

#include <cctype>

namespace populace {

bool nameContains(const Joint& joint, std::initializer_list<std::string_view> words) {
    std::string name = lowerCase(joint.name);
    std::erase_if(name, [](char letter) { return letter == '_' || letter == ' '; });
    return std::ranges::any_of(
        words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

bool isNamedKneeOrElbow(const Joint& joint) {
    return nameContains(joint,
                        {"knee", "elbow", "forearm", "lowerarm", "lowerleg", "shin", "calf"});
}

bool isNamedFootOrHand(const Joint& joint) {
    return nameContains(joint, {"foot", "ankle", "hand", "wrist"});
}

bool isNamedFingerOrToe(const Joint& joint) {
    return nameContains(joint, {"finger", "thumb", "index", "middle", "toe"});
}

bool isNamedAccessory(const Joint& joint) {
    return nameContains(joint, {"hair", "skirt", "cape", "cloak", "coat", "sleeve", "wing", "tail",
                                "ribbon", "scarf", "weapon", "sword"});
}

int namedSide(const Joint& joint) {
    std::string words = " " + lowerCase(joint.name) + " ";
    std::ranges::replace_if(
        words, [](unsigned char letter) { return std::isalpha(letter) == 0; }, ' ');
    const auto says = [&](std::string_view word, std::string_view initial) {
        return nameContains(joint, {word}) || words.find(initial) != std::string::npos ? 1 : 0;
    };
    return says("left", " l ") - says("right", " r ");
}

} // namespace populace
