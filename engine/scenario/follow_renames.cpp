#include "scenario/follow_renames.h"

#include "core/file.h"
#include "scenario/scenario.h"
#include "storage/project_files.h"
#include "storage/schema_file.h"
#include "storage/side_files.h"
#include "storage/world_text.h"
#include "world/original_ids.h"
#include "world/references.h"

namespace populace {
namespace {

namespace fs = std::filesystem;

/// Those in the world's folder, in the folders in that, and at any depth under `tests`.
std::vector<fs::path> scenariosBeside(const fs::path& world) {
    std::error_code fault;
    const fs::path folder = fs::absolute(world, fault).parent_path();
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(
             folder, fs::directory_options::skip_permission_denied, fault);
         entry != fs::recursive_directory_iterator(); entry.increment(fault)) {
        if (entry.depth() > 0 && *entry->path().lexically_relative(folder).begin() != "tests") {
            entry.disable_recursion_pending();
        }
        if (entry->path().string().ends_with(scenarioSuffix)) {
            files.push_back(entry->path());
        }
    }
    return files;
}

std::string renamedSentence(const std::string& sentence, const Renaming& renaming) {
    const auto expectation = parseExpectation(sentence, {});
    std::string text = sentence;
    const auto rename = [&](const std::string& id, Expectation::Span span) {
        const auto member = splitMemberId(id);
        if (const auto found = renaming.find(member ? member->first : id);
            found != renaming.end()) {
            text.replace(
                span.start, span.size,
                idInSentence(member ? memberId(found->second, member->second) : found->second));
        }
    };
    if (expectation) {
        // The object comes later in the text, so renaming it first leaves the subject in its place.
        if (expectation->predicate != Expectation::Predicate::InState &&
            expectation->predicate != Expectation::Predicate::Intends) {
            rename(expectation->object, expectation->objectSpan);
        }
        rename(expectation->subject, expectation->subjectSpan);
    }
    return text;
}

Status renameInScenario(const fs::path& file, const fs::path& world, const Renaming& renaming) {
    auto bytes = readFile(file);
    auto parsed =
        bytes ? parseSchemaFile(*std::move(bytes), ScenarioText::schema()) : bytes.diagnostics();
    if (!parsed) {
        return Done{};
    }
    const auto text = resolve<ScenarioText>(parsed->record);
    std::vector<std::string> sentences(text.expect.size());
    std::ranges::transform(text.expect, sentences.begin(), [&](const std::string& sentence) {
        return renamedSentence(sentence, renaming);
    });
    if (std::error_code unknown;
        sentences == text.expect ||
        !fs::equivalent(worldFileAt(worldOf(text, file.parent_path())), world, unknown)) {
        return Done{};
    }
    parsed->record.set(keyOf<&ScenarioText::expect>(), List(sentences.begin(), sentences.end()));
    return writeFile(file, schemaFileText(ScenarioText::schema(), *parsed));
}

Status renameInMemory(const fs::path& file, const World& world) {
    const auto memory = loadMemory(file);
    if (!memory || memory->recollections.empty()) {
        return Done{};
    }
    const Memory renamed = OriginalIds(world).withPresentIds(*memory);
    return renamed == *memory ? Done{} : saveMemory(renamed, file);
}

} // namespace

Renaming unsavedRenames(const Project& project, const Catalogue& catalogue) {
    if (project.file.empty() || scenariosBeside(project.file).empty()) {
        return {};
    }
    auto bytes = readFile(project.file);
    const auto saved = bytes ? parseWorld(*std::move(bytes), catalogue) : bytes.diagnostics();
    if (!saved) {
        return {};
    }
    const OriginalIds before(saved->world);
    const OriginalIds after(project.world);
    Renaming renaming;
    for (const Kind kind : {Kind::Prop, Kind::Counter, Kind::Species, Kind::Activity, Kind::Source,
                            Kind::Sink, Kind::Walkway, Kind::Population, Kind::Agent}) {
        for (const auto& [handle, record] : saved->world.all(kind)) {
            const std::string& id = record->text(idKey);
            if (const std::string present = after.presentOf(before.originalOf(id));
                present != id && project.world.find(kind, present) != nullptr) {
                renaming[id] = present;
            }
        }
    }
    return renaming;
}

Diagnostics followRenames(const World& world, const fs::path& file, const Renaming& renaming) {
    Diagnostics faults = renameInMemory(memoryFileOf(file), world).diagnostics();
    if (!renaming.empty()) {
        for (const fs::path& scenario : scenariosBeside(file)) {
            append(faults, renameInScenario(scenario, file, renaming).diagnostics());
        }
    }
    return faults;
}

} // namespace populace
