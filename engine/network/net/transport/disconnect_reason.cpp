#include "net/transport/disconnect_reason.h"

#include "core/language.h"

#include <array>

namespace populace::net {
namespace {

struct ReasonText {
    const char* name;
    const char* explanation;
};

// clang-format off
constexpr std::array<ReasonText, 16> reasonTexts{{
    {"lost", marked("the connection to the server was lost")},
    {"left", marked("the server closed the connection")},
    {"no answer", marked("no server answers at the invite's address; check that it is running, and "
                         "that UDP reaches its port")},
    {"other version", marked("the server runs another version of Populace; use the same one")},
    {"server full", marked("the server is full; try again when someone has left")},
    {"crowded address", marked("the server admits no more visitors from your address")},
    {"other server", marked("this invite is for another server than the one at its address; ask "
                            "for a new one")},
    {"wrong invite", marked("the server does not know this invite; it is mistyped or was revoked")},
    {"invite revoked", marked("your invite has been revoked")},
    {"kicked", marked("you were kicked from the server")},
    {"banned", marked("you are banned from this server")},
    {"came in elsewhere", marked("you have joined this server from another window")},
    {"malformed message", marked("a message was malformed, so the connection was closed")},
    {"too fast",
     marked("the connection was closed, since messages came faster than they could be handled")},
    {"server stopped", marked("the server has stopped")},
    {"unknown host", marked("the name of the invite's host cannot be looked up")},
}};
// clang-format on

const ReasonText& reasonTextOf(DisconnectReason reason) {
    const auto number = static_cast<std::size_t>(reason);
    return reasonTexts.at(number < reasonTexts.size() ? number : 0);
}

} // namespace

std::string explanationOf(DisconnectReason reason) {
    return translated(reasonTextOf(reason).explanation);
}

std::string_view nameOf(DisconnectReason reason) {
    return reasonTextOf(reason).name;
}

} // namespace populace::net
