#include "replay/take_file.h"

#include "asset/stored.h"
#include "core/bytes.h"
#include "core/file.h"
#include "core/language.h"
#include "storage/side_files.h"
#include "storage/world_text.h"
#include "tick/packed_commands.h"

namespace populace {
namespace {

constexpr std::string_view magic = "POPULACE TAKE\n";
constexpr char version = 1;
/// Of all its worlds and assets together, once they are decompressed.
constexpr std::size_t mostGigabytes = 2;

/// What starts each entry after the heading. A command's is its index in `Command`.
enum Tag : std::uint8_t { SwitchBody = 254, EndOfTick = 255 };

void transferHeading(auto& stream, auto& take, auto& length, auto& memory) {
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

/// Each world is stored as its difference from the last, and each asset only the first time.
class ProjectWriter {
public:
    ProjectWriter(ByteWriter& writer, const Catalogue& catalogue)
        : writer_(writer), catalogue_(catalogue) {}

    void write(const Project& project) {
        std::string text = worldText(project.world, catalogue_);
        writer_.text(compressed(text, last_));
        last_ = std::move(text);
        writer_.count(project.assets, 0);
        for (const auto& [id, asset] : project.assets) {
            const auto [known, fresh] =
                assets_.try_emplace(asset.get(), static_cast<std::uint32_t>(assets_.size()));
            writer_.text(id);
            writer_.number(known->second);
            if (fresh) {
                writer_.text(encodeAsset(*asset));
            }
        }
    }

private:
    ByteWriter& writer_;
    const Catalogue& catalogue_;
    std::string last_;
    std::map<const Asset*, std::uint32_t> assets_;
};

class ProjectReader {
public:
    ProjectReader(ByteReader& reader, const Catalogue& catalogue)
        : reader_(reader), catalogue_(catalogue) {}

    /// Null if the reader is no longer sound.
    std::shared_ptr<const Project> read() {
        std::string frame;
        reader_.text(frame);
        last_ = decompressed(frame, largestFile, last_).value_or("");
        auto project = parseWorld(last_, catalogue_);
        faults = last_.empty() || project ? Diagnostics() : project.diagnostics();
        reader_.sound = reader_.sound && project;
        std::uint32_t count = 0;
        reader_.number(count);
        for (; reader_.sound && count > 0; --count) {
            readAsset(project->assets);
        }
        return reader_.sound ? std::make_shared<const Project>(*std::move(project)) : nullptr;
    }

    /// Why a world whose bytes were whole could not be read.
    Diagnostics faults;

private:
    void readAsset(Assets& assets) {
        std::string id;
        std::uint32_t number = 0;
        reader_.text(id);
        reader_.number(number);
        if (std::string bytes; number == assets_.size()) {
            reader_.text(bytes);
            if (auto asset = decodeAsset(bytes)) {
                assets_.push_back(std::make_shared<const Asset>(*std::move(asset)));
            }
        }
        reader_.sound = reader_.sound && number < assets_.size();
        assets[id] = reader_.sound ? assets_[number] : nullptr;
    }

    ByteReader& reader_;
    const Catalogue& catalogue_;
    std::string last_;
    std::vector<std::shared_ptr<const Asset>> assets_;
};

/// Passes over what a `ProjectReader` would read, and only adds up its size.
struct ProjectScales {
    ByteReader& reader;
    double gigabytes = 0;
    std::uint32_t assets = 0;

    std::nullptr_t read() {
        constexpr double gigabyte = 1U << 30U;
        std::string bytes;
        reader.text(bytes);
        gigabytes += static_cast<double>(decompressedSize(bytes)) / gigabyte;
        std::uint32_t count = 0;
        for (reader.number(count); reader.sound && count > 0; --count) {
            std::uint32_t number = 0;
            reader.text(bytes);
            reader.number(number);
            if (number == assets) {
                ++assets;
                reader.text(bytes);
                gigabytes += static_cast<double>(assetContentSize(bytes)) / gigabyte;
            }
        }
        return nullptr;
    }
};

void readBeats(ByteReader& reader, auto& projects, Take& take) {
    Beat beat;
    std::string who;
    while (reader.sound && !reader.bytes.empty()) {
        std::uint8_t tag = 0;
        const std::string_view fromTag = reader.bytes;
        reader.number(tag);
        if (tag == EndOfTick) {
            reader.number(beat.digest);
            take.beats.insert(take.beats.end(), reader.sound ? 1 : 0, std::exchange(beat, {}));
        } else if (tag == SwitchBody) {
            reader.text(who);
        } else {
            reader.bytes = fromTag;
            Command& command = beat.orders.emplace_back(Order{who}).command;
            pack(reader, command);
            if (auto* revision = std::get_if<Revise>(&command)) {
                revision->project = projects.read();
            }
        }
    }
}

/// Of a take's worlds and assets, from its first world on.
double gigabytesIn(ByteReader reader) {
    ProjectScales scales{reader};
    scales.read();
    Take unused;
    readBeats(reader, scales, unused);
    return scales.gigabytes;
}

} // namespace

std::string encodeTake(const Take& take, const Catalogue& catalogue) {
    ByteWriter writer{std::string(magic) + version};
    ProjectWriter projects(writer, catalogue);
    const Tick length = take.length();
    const std::string memory = memoryText(take.beginning.memory);
    std::optional<std::uint32_t> seed = take.beginning.seed;
    transferHeading(writer, take, length, memory);
    pack(writer, seed);
    projects.write(*take.project);
    std::string who;
    for (const Beat& beat : take.beats) {
        for (Order order : beat.orders) {
            if (std::exchange(who, order.who) != order.who) {
                writer.number(SwitchBody);
                writer.text(who);
            }
            pack(writer, order.command);
            if (const auto* revision = std::get_if<Revise>(&order.command)) {
                projects.write(*revision->project);
            }
        }
        writer.number(EndOfTick);
        writer.number(beat.digest);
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
    ProjectReader projects(reader, catalogue);
    Take take;
    Tick length = 0;
    std::string memoryYaml;
    transferHeading(reader, take, length, memoryYaml);
    pack(reader, take.beginning.seed);
    if (const double gigabytes = gigabytesIn(reader); gigabytes > mostGigabytes) {
        return error(
            say("this take's worlds and assets would unpack to {:.1f} GB, and the limit is {} GB",
                gigabytes, mostGigabytes));
    }
    take.project = projects.read();
    const auto memory = parseMemory(memoryYaml);
    if (!take.project || !memory) {
        Diagnostics reasons{error(say("the take is damaged or cut short before its first tick"))};
        return projects.faults.empty() ? reasons : projects.faults;
    }
    take.beginning.memory = *memory;
    readBeats(reader, projects, take);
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
