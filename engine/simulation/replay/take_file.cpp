#include "replay/take_file.h"

#include "core/bytes.h"
#include "core/file.h"
#include "core/language.h"
#include "replay/packed_project.h"
#include "storage/side_files.h"
#include "tick/command_serialization.h"

namespace populace {
namespace {

constexpr std::string_view magic = "POPULACE TAKE\n";
constexpr char version = 1;
/// The limit on all of a take's worlds and assets together, once they are decompressed.
constexpr std::size_t maxGigabytes = 2;

/// The tag that starts each entry after the header. A command's tag is its index in `Command`.
enum Tag : std::uint8_t { SwitchBody = 254, EndOfTick = 255 };

void serializeHeader(auto& stream, auto& take, auto& length, auto& memory) {
    stream.number(length);
    stream.text(take.avatar);
    stream.number(take.markedTick);
    stream.text(take.markedAgent);
    stream.count(take.bookmarks, 8);
    for (auto& bookmark : take.bookmarks) {
        stream.number(bookmark.tick);
        stream.text(bookmark.text);
    }
    stream.text(memory);
}

/// Returns the take's projects: the first, and then that of each revision.
std::vector<PackedProject> readTickRecords(ByteReader& reader, Take& take) {
    std::vector<PackedProject> projects;
    std::uint32_t assets = 0;
    serializeProject(reader, projects.emplace_back(), assets);
    if (!reader.ok) {
        return {PackedProject()};
    }
    TickRecord tickRecord;
    std::string who;
    while (reader.ok && !reader.bytes.empty()) {
        std::uint8_t tag = 0;
        const std::string_view fromTag = reader.bytes;
        reader.number(tag);
        if (tag == EndOfTick) {
            reader.number(tickRecord.checksum);
            take.tickRecords.insert(take.tickRecords.end(), reader.ok ? 1 : 0,
                                    std::exchange(tickRecord, {}));
        } else if (tag == SwitchBody) {
            reader.text(who);
        } else {
            reader.bytes = fromTag;
            Command& command = tickRecord.commands.emplace_back(RecordedCommand{who}).command;
            serializeValue(reader, command);
            if (std::holds_alternative<UpdateProject>(command)) {
                serializeProject(reader, projects.emplace_back(), assets);
            }
        }
    }
    return projects;
}

/// Gives each revision its project. The take ends before one that cannot be read.
void unpackRevisions(Take& take, std::span<const PackedProject> packed, ProjectUnpacker& unpacker) {
    for (auto tickRecord = take.tickRecords.begin(); tickRecord != take.tickRecords.end();
         ++tickRecord) {
        for (RecordedCommand& recorded : tickRecord->commands) {
            if (auto* revision = std::get_if<UpdateProject>(&recorded.command)) {
                Result<Project> project = unpacker.unpack(packed.front());
                if (!project) {
                    take.tickRecords.erase(tickRecord, take.tickRecords.end());
                    return;
                }
                revision->project = std::make_shared<const Project>(*std::move(project));
                packed = packed.subspan(1);
            }
        }
    }
}

} // namespace

std::string encodeTake(const Take& take, const Catalogue& catalogue) {
    ByteWriter writer{std::string(magic) + version};
    ProjectPacker packer(catalogue);
    std::uint32_t assets = 0;
    const auto write = [&](const Project& project) {
        PackedProject packed = packer.pack(project);
        serializeProject(writer, packed, assets);
    };
    const Tick length = take.length();
    const std::string memory = memoryText(take.startOptions.memory);
    std::optional<std::uint32_t> seed = take.startOptions.seed;
    serializeHeader(writer, take, length, memory);
    serializeValue(writer, seed);
    write(*take.project);
    std::string who;
    for (const TickRecord& tickRecord : take.tickRecords) {
        for (RecordedCommand recorded : tickRecord.commands) {
            if (std::exchange(who, recorded.bodyId) != recorded.bodyId) {
                writer.number(SwitchBody);
                writer.text(who);
            }
            serializeValue(writer, recorded.command);
            if (const auto* revision = std::get_if<UpdateProject>(&recorded.command)) {
                write(*revision->project);
            }
        }
        writer.number(EndOfTick);
        writer.number(tickRecord.checksum);
    }
    return std::move(writer.bytes);
}

Result<Take> decodeTake(std::string_view bytes, const Catalogue& catalogue) {
    if (!bytes.starts_with(magic) || bytes.size() == magic.size()) {
        return error(say("this is not a Populace take"));
    }
    if (const int found = static_cast<unsigned char>(bytes[magic.size()]); found > version) {
        return error(say("this take has format version {}, and this program reads up to "
                         "{}; use a newer Populace",
                         found, int{version}));
    }
    ByteReader reader{bytes.substr(magic.size() + 1)};
    Take take;
    Tick length = 0;
    std::string memoryYaml;
    serializeHeader(reader, take, length, memoryYaml);
    serializeValue(reader, take.startOptions.seed);
    const std::vector<PackedProject> projects = readTickRecords(reader, take);
    double gigabytes = 0;
    for (const PackedProject& project : projects) {
        gigabytes += project.gigabytes();
    }
    if (gigabytes > maxGigabytes) {
        return error(
            say("this take's worlds and assets would unpack to {:.1f} GB, and the limit is {} GB",
                gigabytes, maxGigabytes));
    }
    ProjectUnpacker unpacker(catalogue);
    Result<Project> first = unpacker.unpack(projects.front());
    const auto memory = parseMemory(memoryYaml);
    if (!first && !first.diagnostics().empty()) {
        return first.diagnostics();
    }
    if (!first || !memory) {
        return error(say("the take is damaged or cut short before its first tick"));
    }
    take.project = std::make_shared<const Project>(*std::move(first));
    take.startOptions.memory = *memory;
    unpackRevisions(take, std::span(projects).subspan(1), unpacker);
    take.markedTick = std::clamp(take.markedTick, 0, take.length());
    Diagnostics warnings;
    if (take.length() < length) {
        warnings.push_back(warning(
            say("the take is cut short: it opens up to its last whole tick, {} of {} ({:.2f} s)",
                take.length(), length, secondsAt(take.length()))));
    }
    return {std::move(take), std::move(warnings)};
}

Result<Take> loadTake(const std::filesystem::path& file, const Catalogue& catalogue) {
    const auto bytes = readFile(file);
    if (!bytes) {
        return bytes.diagnostics();
    }
    auto take = decodeTake(*bytes, catalogue);
    Diagnostics diagnostics = inFile(take.diagnostics(), file);
    return take ? Result<Take>(*std::move(take), std::move(diagnostics)) : diagnostics;
}

} // namespace populace
