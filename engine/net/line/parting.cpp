#include "net/line/parting.h"

#include <array>

namespace populace::net {
namespace {

struct Wording {
    const char* name;
    const char* explanation;
};

// clang-format off
constexpr std::array<Wording, 16> wordings{{
    {"lost", "the connection to the server was lost"},
    {"left", "the server hung up"},
    {"no answer", "no server answers at the invite's address; check that it is running, and that UDP reaches its port"},
    {"other version", "the server runs another version of Populace; use the same one"},
    {"server full", "the server is full; try again when someone has left"},
    {"crowded address", "the server admits no more visitors from your address"},
    {"other server", "this invite is for another server than the one at its address; ask for a new one"},
    {"wrong invite", "the server does not know this invite; it is mistyped or was revoked"},
    {"invite revoked", "your invite has been revoked"},
    {"kicked", "the server's keeper has put you out"},
    {"banned", "you are banned from this server"},
    {"came in elsewhere", "you have joined this server from another window"},
    {"malformed message", "a message made no sense, so the connection was closed"},
    {"too fast", "the connection was closed, since messages came faster than they could be taken"},
    {"server stopped", "the server has stopped"},
    {"unknown host", "the name of the invite's host cannot be looked up"},
}};
// clang-format on

const Wording& wordingOf(Parting parting) {
    const auto number = static_cast<std::size_t>(parting);
    return wordings.at(number < wordings.size() ? number : 0);
}

} // namespace

std::string explanationOf(Parting parting) {
    return wordingOf(parting).explanation;
}

std::string_view nameOf(Parting parting) {
    return wordingOf(parting).name;
}

} // namespace populace::net
