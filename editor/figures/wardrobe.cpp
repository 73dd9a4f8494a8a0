#include "figures/wardrobe.h"

namespace populace {

void Wardrobe::take(const Project& project) {
    ++edition_;
    repertoire_.take(project);
    figurines_.take(project);
    std::erase_if(imported_, [&](const auto& known) {
        return repertoire_.character(known.first) != known.second.breed;
    });
}

const Costume& Wardrobe::costumeOf(const Profile& profile) {
    const std::string& id = profile.style->looks.character;
    if (auto character = repertoire_.character(id)) {
        auto& [breed, costume] = imported_[id];
        breed = std::move(character);
        return costume ? *costume : costume.emplace(*breed, false);
    }
    const Form form = profile.form();
    const bool flies = form == Form::Bird && profile.body.travel != Travel::Walk;
    std::optional<Costume>& costume = stock_[static_cast<std::size_t>(form)][flies ? 1 : 0];
    return costume ? *costume : costume.emplace(breedOf(form), flies);
}

} // namespace populace
