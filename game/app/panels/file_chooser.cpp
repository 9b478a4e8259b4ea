#include "app/panels/file_chooser.hpp"

#include "app/tasks/sharing.hpp"
#include "engine/system/files.hpp"
#include "records/formats/files.hpp"
#include "text/language.hpp"

namespace mines::app {
namespace {

namespace fs = std::filesystem;
using engine::path_of;
using engine::utf8_of;
using text::tr;

struct SaveFormat {
    const char* name;
    std::string_view extension;
};

constexpr std::array<SaveFormat, 4> save_formats{{{translatable("Replay"), ".rawvf"},
                                                  {translatable("Replay"), ".evf"},
                                                  {translatable("Position"), ".mine"},
                                                  {translatable("Layout"), ".mbf"}}};

struct TaskInfo {
    const char* title;
    const char* verb;
    std::string_view extension;  // Given to a name that has none. Empty for reading.
};

const TaskInfo& info_of(FileTask task) {
    static constexpr std::array<TaskInfo, 6> tasks{{
        {translatable("Open a file"), translatable("Open file"), ""},
        {translatable("Save as a file"), translatable("Save"), ".rawvf"},
        {translatable("Export the history"), translatable("Export"), ".csv"},
        {translatable("Back up"), translatable("Back up"), ".db"},
        {translatable("Merge a backup"), translatable("Merge"), ""},
        {translatable("Import replays"), translatable("Import"), ""},
    }};
    return tasks[static_cast<int>(task)];
}

bool suits(FileTask task, const fs::path& file) {
    if (task == FileTask::Open || task == FileTask::Import) return is_openable(file);
    const std::string extension = extension_of(file);
    if (task == FileTask::Save) return std::ranges::contains(save_formats, extension, &SaveFormat::extension);
    return task == FileTask::ExportCsv ? extension == ".csv" : is_backup(file);
}

std::vector<FileEntry> entries_of(const fs::path& folder, FileTask task) {
    std::vector<FileEntry> entries;
    std::error_code error;
    for (fs::directory_iterator item(folder, error); !error && item != fs::directory_iterator();
         item.increment(error)) {
        std::error_code ignored;
        const bool is_file = !item->is_directory(ignored);
        std::string name = utf8_of(item->path().filename());
        if (!name.starts_with('.') && (!is_file || suits(task, item->path())))
            entries.push_back({is_file, std::move(name)});
    }
    std::ranges::sort(entries, {},
                      [](const FileEntry& entry) { return std::tie(entry.is_file, entry.name); });
    if (folder.has_relative_path()) entries.insert(entries.begin(), {false, ".."});
    return entries;
}

}  // namespace

bool is_backup(const fs::path& file) { return extension_of(file) == ".db"; }

void FileChooser::open(FileTask task) {
    task_ = task;
    std::error_code ignored;
    if (folder_.empty()) folder_ = path_of(recent_folders_.front());
    if (!services_.platform.download)
        enter(fs::is_directory(folder_, ignored) ? folder_ : fs::current_path(ignored));
    std::string stamp = local_text_of(services_.clock.date_and_time());
    std::erase(stamp, ':');
    std::ranges::replace(stamp, ' ', '-');
    const std::string_view extension = info_of(task_).extension;
    set_name(extension.empty() ? "" : "minesweeper-" + stamp + std::string(extension));
}

void FileChooser::enter(const Path& folder) {
    std::error_code ignored;
    folder_ = fs::weakly_canonical(folder, ignored);
    entries_.clear();
    to_replace_.clear();
    lister_.start([folder = folder_, task = task_](const Effort&) { return entries_of(folder, task); });
}

void FileChooser::set_name(std::string name) {
    name_ = std::move(name);
    ++name_version_;
    to_replace_.clear();
}

void FileChooser::update() {
    if (auto entries = lister_.take()) entries_ = std::move(*entries);
}

std::optional<fs::path> FileChooser::perform(const Action& action, Stamp stamp) {
    if (const auto* const entry = std::get_if<PickFileEntry>(&action)) return pick(entry->index, stamp);
    if (std::holds_alternative<SubmitFileName>(action)) return submit(stamp);
    if (const auto* const place = std::get_if<EnterFolder>(&action)) enter(place->folder);
    if (const auto* const format = std::get_if<PickFileExtension>(&action))
        set_name(utf8_of(path_of(name_).replace_extension(format->extension)));
    if (const auto* const typed = std::get_if<TypeFileName>(&action); typed && typed->name != name_) {
        name_ = typed->name;
        to_replace_.clear();
    }
    return std::nullopt;
}

std::optional<fs::path> FileChooser::pick(int index, Stamp stamp) {
    if (index < 0 || index >= std::ssize(entries_)) return std::nullopt;
    const FileEntry entry = entries_[index];
    if (!entry.is_file) {
        enter(folder_ / path_of(entry.name));
        return std::nullopt;
    }
    set_name(entry.name);
    return info_of(task_).extension.empty() ? submit(stamp) : std::nullopt;
}

fs::path FileChooser::download_path() const {
    std::string name = name_;
    std::ranges::replace(name, '/', '-');
    Path path = engine::home_folder().value_or("") / path_of(name);
    if (!path.has_extension()) path += info_of(task_).extension;
    return path;
}

std::optional<fs::path> FileChooser::submit(Stamp stamp) {
    if (name_.empty() && task_ != FileTask::Import) return std::nullopt;
    if (services_.platform.download) return download_path();
    const std::optional<Path> home_path = engine::home_folder();
    Path path = name_.starts_with("~/") && home_path ? *home_path / path_of(name_.substr(2))
                                                     : folder_ / path_of(name_);
    std::error_code ignored;
    if (fs::is_directory(path, ignored) && task_ != FileTask::Import) {
        enter(path);
        set_name("");
        return std::nullopt;
    }
    const std::string_view extension = info_of(task_).extension;
    if (!path.has_extension()) path += extension;
    if (!extension.empty() && fs::exists(path, ignored)) {
        if (std::exchange(to_replace_, path) != path) replacing_.ask(stamp);
        if (!replacing_.accept(stamp)) {
            ++name_version_;
            return std::nullopt;
        }
    }
    remember(fs::weakly_canonical(path.parent_path(), ignored));
    return path;
}

void FileChooser::remember(const Path& folder) {
    std::error_code ignored;
    if (!fs::is_directory(folder, ignored)) return;
    const auto slot = std::find(recent_folders_.begin(), recent_folders_.end() - 1, utf8_of(folder));
    std::rotate(recent_folders_.begin(), slot, slot + 1);
    recent_folders_.front() = utf8_of(folder);
}

std::vector<FilePlace> FileChooser::places() const {
    std::vector<FilePlace> places;
    const std::optional<Path> home_path = engine::home_folder();
    if (home_path) places.push_back({text::tr_as("folder", "Home"), *home_path});
    for (const std::string& recent : recent_folders_) {
        const Path folder = path_of(recent);
        if (folder.has_filename() && folder != home_path) places.push_back({name_in(folder), folder});
    }
    return places;
}

FilesView FileChooser::view() const {
    const TaskInfo& info = info_of(task_);
    FilesView view{.title = tr(info.title),
                   .folder = utf8_of(folder_),
                   .entries = entries_,
                   .name = name_,
                   .name_version = name_version_,
                   .warning = to_replace_.empty() ? "" : tr("A file of that name is already there."),
                   .verb = to_replace_.empty() ? tr(info.verb) : tr("Replace")};
    if (services_.platform.download) {
        view.folder.clear();
        view.verb = tr("Download");
    } else {
        view.places = places();
    }
    if (task_ == FileTask::Import && name_.empty()) view.verb = tr("Import this folder");
    if (task_ != FileTask::Save) return view;
    const std::string extension = extension_of(path_of(name_));
    for (const SaveFormat& format : save_formats) {
        view.formats.push_back({tr("{0} ({1})", tr(format.name), format.extension),
                                std::string(format.extension),
                                format.extension == (extension.empty() ? info.extension : extension)});
    }
    return view;
}

}  // namespace mines::app
