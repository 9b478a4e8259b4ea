#include "ui/panels/file_panel.hpp"

#include "records/formats/files.hpp"
#include "ui/look/widgets.hpp"

namespace mines::ui {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> save_extensions{".rawvf", ".mine", ".mbf"};

struct TaskInfo {
    std::string_view title;
    std::string_view verb;
    std::string_view extension;  // Given to a name that has none. Empty for reading.
    void (Errands::*perform)(const fs::path&);
};

const TaskInfo& info_of(FileTask task) {
    static constexpr std::array<TaskInfo, 5> tasks{{
        {"Open a file", "Open", "", &Errands::open},
        {"Save as a file", "Save", ".rawvf", &Errands::save},
        {"Export the history", "Export", ".csv", &Errands::export_csv},
        {"Back up", "Back up", ".db", &Errands::back_up},
        {"Merge a backup", "Merge", "", &Errands::merge},
    }};
    return tasks[static_cast<int>(task)];
}

bool suits(FileTask task, const fs::path& file) {
    if (task == FileTask::Save) return std::ranges::count(save_extensions, file.extension().string()) > 0;
    if (task == FileTask::Open) return format_for(file.extension().string()) != nullptr;
    return file.extension() == (task == FileTask::ExportCsv ? ".csv" : ".db");
}

}  // namespace

std::string_view title_of(FileTask task) { return info_of(task).title; }

std::vector<FilePanel::Entry> FilePanel::entries_of(const fs::path& folder, FileTask task) {
    std::vector<Entry> entries;
    std::error_code error;
    for (fs::directory_iterator item(folder, error); !error && item != fs::directory_iterator();
         item.increment(error)) {
        std::error_code ignored;
        const bool is_file = !item->is_directory(ignored);
        std::string name = item->path().filename().string();
        if (!name.starts_with('.') && (!is_file || suits(task, item->path())))
            entries.push_back({is_file, std::move(name)});
    }
    std::ranges::sort(entries, {}, [](const Entry& entry) { return std::tie(entry.is_file, entry.name); });
    if (folder.has_relative_path()) entries.insert(entries.begin(), {false, ".."});
    return entries;
}

void FilePanel::open(const Workspace& work) {
    task_ = work.file_task;
    frames_shown_ = 0;
    std::error_code ignored;
    enter(folder_.empty() ? fs::current_path(ignored) : folder_);
    std::string stamp = local_text_of(timestamp_now());
    std::erase(stamp, ':');
    std::ranges::replace(stamp, ' ', '-');
    const std::string_view extension = info_of(task_).extension;
    set_name(extension.empty() ? "" : "minesweeper-" + stamp + std::string(extension));
}

void FilePanel::enter(fs::path folder) {
    folder_ = std::move(folder);
    entries_.clear();
    lister_.start([folder = folder_, task = task_](const std::stop_token&, std::atomic<float>&) {
        return entries_of(folder, task);
    });
}

void FilePanel::set_name(const std::string& name) {
    name_.fill(0);
    name.copy(name_.data(), name_.size() - 1);
    to_replace_.clear();
}

fs::path FilePanel::chosen_path() const {
    const std::string_view typed = name_.data();
    const char* const home = SDL_getenv("HOME");
    return typed.starts_with("~/") && home ? fs::path(home) / typed.substr(2) : folder_ / typed;
}

void FilePanel::confirm(Workspace& work) {
    fs::path path = chosen_path();
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        enter(fs::weakly_canonical(path, ignored));
        frames_shown_ = 0;
        return set_name("");
    }
    const TaskInfo& info = info_of(task_);
    if (!path.has_extension()) path += info.extension;
    const bool overwrites = !info.extension.empty() && fs::exists(path, ignored);
    if (overwrites && std::exchange(to_replace_, path) != path) {
        frames_shown_ = 0;
        return;
    }
    work.panel = Panel::None;
    (work.errands.*info.perform)(path);
}

void FilePanel::draw(Look& look, Workspace& work) {
    if (auto entries = lister_.take(a_moment)) entries_ = std::move(*entries);
    footnote(look, folder_.string());
    const int rows_below = task_ == FileTask::Save ? 2 : 1;
    const int warning_height = to_replace_.empty() ? 0 : look.px(24);
    imgui_adapter::begin_flat_child(
        "Entries", {0, -static_cast<float>(rows_below * (control_height() + look.px(8)) + warning_height)});
    draw_entries(look, work);
    ImGui::EndChild();
    if (task_ == FileTask::Save) draw_formats(look);
    if (warning_height > 0)
        paragraph(look, "A file of that name is already there.", Font::Body, look.theme().warning);

    const std::string_view verb = to_replace_.empty() ? info_of(task_).verb : "Replace";
    look.need_glyphs(name_.data());
    // Once the panel itself has the keyboard.
    if (frames_shown_ < 2 && ++frames_shown_ == 2) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(static_cast<float>(room_left() - button_width(look, verb) - look.px(8)));
    const bool entered =
        ImGui::InputTextWithHint("##name", "Name or path", name_.data(), name_.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    look.note_control("Name");
    if (ImGui::IsItemEdited()) to_replace_.clear();
    ImGui::SameLine();
    if ((button(look, verb, Emphasis::Primary) || entered) && name_[0] != 0) confirm(work);
}

void FilePanel::draw_entries(Look& look, Workspace& work) {
    std::optional<Entry> chosen;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(entries_.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const Entry& entry = entries_[row];
            const RowStyle style{.icon = entry.is_file ? Shape::File : Shape::Folder,
                                 .is_selected = entry.name == name_.data()};
            if (list_row(look, entry.name, {}, style)) chosen = entry;
        }
    }
    ImGui::PopStyleVar();
    if (!chosen) return;
    if (!chosen->is_file) {
        std::error_code ignored;
        return enter(fs::weakly_canonical(folder_ / chosen->name, ignored));
    }
    set_name(chosen->name);
    if (info_of(task_).extension.empty()) confirm(work);
}

void FilePanel::draw_formats(Look& look) {
    constexpr std::array<std::string_view, 3> names{"replay (.rawvf)", "position (.mine)", "mines (.mbf)"};
    fs::path name(name_.data());
    int chosen = static_cast<int>(std::ranges::find(save_extensions, name.extension().string()) -
                                  save_extensions.begin());
    if (!name.has_extension()) chosen = 0;
    if (segmented(look, names, chosen)) set_name(name.replace_extension(save_extensions[chosen]).string());
}

}  // namespace mines::ui
