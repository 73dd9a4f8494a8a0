#include "apps/server/commands.h"
#include "core/outputs.h"
#include "core/version.h"

#include <CLI/CLI.hpp>

namespace populace {
namespace {

using AdminVerb = net::AdminRequest::Verb;

struct Arguments {
    net::ServerOptions options;
    std::string listen = toText(options.listen);
    std::string to;
    bool json = false;
    std::optional<AdminVerb> verb;
    std::string subject;
};

void addOptions(CLI::App& app, Arguments& arguments) {
    const auto isAddress = [](const std::string& text) {
        const auto address = net::parseAddress(text);
        return address ? "" : address.diagnostics().front().message;
    };
    net::ServerOptions& options = arguments.options;
    app.add_option("--data", options.data,
                   "The folder that holds the world, its state and the keys");
    app.add_option(
           "--listen", arguments.listen,
           "HOST:PORT, for UDP. 0.0.0.0 allows remote connections, and port 0 picks a free port")
        ->capture_default_str()
        ->check(isAddress);
    app.add_option("--address", options.publicHost,
                   "The host name to put in invites, if it differs from the listen address")
        ->check([isAddress](const std::string& host) { return isAddress(host + ":1"); });
    app.add_option("--max-visitors", options.visitorLimit,
                   "The maximum number of connected visitors")
        ->capture_default_str()
        ->check(CLI::Range(1, 4000));
    app.add_option("--threads", options.threads,
                   "The number of threads; by default one for each processor")
        ->check(CLI::Range(1, 256));
    app.add_option("--take", options.take,
                   "Record the run in this file, each minute and at the end");
    app.add_option("--to", arguments.to, "For a command: the server's invite, in place of --data")
        ->excludes("--data");
    app.add_flag("--json", arguments.json, "Print one JSON object");
}

void addCommands(CLI::App& app, Arguments& arguments) {
    const auto add = [&](const char* name, AdminVerb verb, const char* help) {
        return app.add_subcommand(name, help)
            ->fallthrough()
            ->preparse_callback([&arguments, verb](std::size_t) { arguments.verb = verb; });
    };
    const auto naming = [&](CLI::App* command) {
        return command->add_option("NAME", arguments.subject, "A visitor's name");
    };
    add("status", AdminVerb::Status, "Show a running server's world and visitors");
    add("restore", AdminVerb::Restore, "Restore the previous revision");
    naming(add("kick", AdminVerb::Kick, "Disconnect a visitor"))->required();
    naming(add("ban", AdminVerb::Ban, "Disconnect a visitor, and refuse them from now on"))
        ->required();
    naming(add("unban", AdminVerb::Unban, "Lift a visitor's ban"))->required();
    naming(add("demolish", AdminVerb::Demolish, "Clear one visitor's blocks, or everyone's"));
    add("invite", AdminVerb::InviteVisitor, "Print a new invite, which can be revoked by itself")
        ->add_flag_callback(
            "--publisher", [&arguments] { arguments.verb = AdminVerb::InvitePublisher; },
            "Allow publishing with this invite");
    add("revoke", AdminVerb::Revoke, "Revoke an invite, and disconnect those who joined with it")
        ->add_option("INVITE", arguments.subject, "The invite, or @FILE")
        ->required();
    app.require_subcommand(0, 1);
}

int runServerProgram(int argc, char** argv) {
    CLI::App app("Hosts a published Populace world. With a command, it controls a running server.",
                 "populace-server");
    app.set_version_flag("--version", "populace-server " + std::string(productVersion()));
    Arguments arguments;
    addOptions(app, arguments);
    addCommands(app, arguments);
    try {
        app.parse(argc, argv);
        if (arguments.options.data.empty() && (arguments.to.empty() || !arguments.verb)) {
            throw CLI::RequiredError("--data");
        }
    } catch (const CLI::ParseError& fault) {
        return app.exit(fault) == 0 ? 0 : 2;
    }
    if (arguments.verb) {
        const std::string owners =
            net::DataStore::inviteFile(arguments.options.data, net::AccessLevel::Own);
        return sendAdminCommand(arguments.to.empty() ? "@" + owners : arguments.to,
                                {*arguments.verb, arguments.subject}, arguments.json);
    }
    arguments.options.listen = *net::parseAddress(arguments.listen);
    return serve(std::move(arguments.options), arguments.json);
}

} // namespace
} // namespace populace

int main(int argc, char** argv) {
    const int status = populace::runServerProgram(argc, argv);
    const populace::Status printed = populace::flushStandardOutput();
    std::cerr << toText(printed.diagnostics());
    return printed ? status : 1;
}
