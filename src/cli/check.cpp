#include "base/utf8_path.hpp"
#include "bot/run_pilot.hpp"
#include "cli/commands.hpp"
#include "cli/finding.hpp"
#include "cli/level_files.hpp"
#include "cli/streams.hpp"
#include "cli/workers.hpp"
#include "formats/os.hpp"
#include "formats/refuse.hpp"
#include "options/options.hpp"

#include <atomic>
#include <chrono>
#include <mutex>

namespace burrowbound::cli {
namespace {

void record_inputs(const RunSpec& spec, std::span<const Input> inputs, const std::string& file) {
    Run run{spec};
    ReplayRecorder recorder{spec};
    for (const Input input : inputs) {
        run.step(input);
        recorder.add(input, run);
    }
    recorder.save(path_from_utf8(file));
}

/// A file, and how many documents come before this one in it.
using Turn = std::pair<std::size_t, std::int64_t>;

/// One level or dungeon, or why it could not be read.
struct Task {
    Turn turn;
    bool last_in_file = true;
    Place place;
    std::optional<RunSpec> spec;
    std::string error;
};

/// A file that is being read. Whoever holds its lock takes its next document.
class Source {
public:
    Source(std::size_t index, const std::string& file) : turn_{index, 0}, file_{file} {}

    /// Nothing once it has ended.
    std::optional<Task> take(const ReadOptions& reading) {
        const std::scoped_lock lock{mutex_};
        if (ended_) return std::nullopt;
        Task task{turn_, true, {file_}};
        ++turn_.second;
        try {
            task.spec = next_spec(reading);
        } catch (const InputError& error) {
            task.error = error.what();
        }
        if (reader_ && reader_->several()) task.place.line = reader_->line();
        ended_ = task.last_in_file = !reader_ || reader_->done();
        return task;
    }

private:
    RunSpec next_spec(const ReadOptions& reading) {
        if (!reader_) {
            if (file_ != standard_stream) opened_ = open_to_read(path_from_utf8(file_));
            reader_.emplace(opened_ ? opened_.get() : stdin, input_name(file_));
        }
        const Document document = reader_->next(reading);
        if (const auto* spec = std::get_if<RunSpec>(&document)) return *spec;
        refuse("{}: this is a replay; verify it with 'burrowgen replay'", input_name(file_));
    }

    std::mutex mutex_;
    Turn turn_;
    const std::string& file_;
    OpenFile opened_;
    std::optional<DocumentReader> reader_;
    bool ended_ = false;
};

/// Threads take files in order, but first help with any file that holds several documents. Rows
/// wait until those before them have been printed.
class Checker {
public:
    Checker(const CheckRequest& request, std::vector<std::string> files)
        : request_{request}, files_{std::move(files)} {}

    void work() {
        RangePlot plot;
        try {
            while (const std::optional<Task> task = next_task())
                report(*task, row_for(*task, plot));
        } catch (...) {
            stopped_ = true;
            throw;
        }
        const std::scoped_lock lock{mutex_};
        plot_.merge(plot);
    }

    Headway headway() const { return {files_done_, std::ssize(files_)}; }
    int status() const { return status_; }
    const RangePlot& plot() const { return plot_; }

private:
    struct Row {
        std::string text;
        std::string error;
        int status = exit_success;
        bool last_in_file = true;
    };

    std::optional<Task> next_task() {
        while (!stopped_) {
            std::unique_lock lock{mutex_};
            // With no file left to begin, a thread waits for those that are being opened.
            auto found = std::ranges::find_if(sources_,
                                              [](const auto& open) { return open.second.several; });
            if (found == sources_.end() && next_file_ < files_.size()) {
                found = sources_
                            .emplace(next_file_,
                                     Open{std::make_shared<Source>(next_file_, files_[next_file_])})
                            .first;
                ++next_file_;
            }
            if (sources_.empty()) break;
            const auto [index, open] = found == sources_.end() ? *sources_.begin() : *found;
            lock.unlock();
            std::optional<Task> task = open.source->take(request_.reading);
            lock.lock();
            if (!task || task->last_in_file) sources_.erase(index);
            if (const auto still = sources_.find(index); still != sources_.end())
                still->second.several = true;
            if (task) return task;
        }
        return std::nullopt;
    }

    Row row_for(const Task& task, RangePlot& plot) const {
        if (!task.spec) return error_row(task);
        if (request_.record && task.place.line) {
            refuse("--record takes one level or dungeon, and {} holds several",
                   input_name(task.place.file));
        }
        const RunSpec spec = played_by(*task.spec, request_.hero);
        const auto began = std::chrono::steady_clock::now();
        const auto [run, proof] = bot::prove_first_stage(spec, request_.walk);
        const std::chrono::duration<double, std::milli> took =
            std::chrono::steady_clock::now() - began;

        const Figures figures{run, proof};
        plot.add(figures, request_.plot);
        if (request_.record) record_inputs(spec, proof.inputs, *request_.record);
        const Finding finding{task.place, run, proof, figures, took.count(), request_.measure};
        const bool alone = files_.size() == 1 && !task.place.line;
        return {request_.format == Format::Json  ? finding_json(finding)
                : request_.format == Format::Csv ? finding_csv(finding)
                                                 : finding_text(finding, alone),
                {},
                finding.proven() ? exit_success : exit_negative_verdict};
    }

    Row error_row(const Task& task) const {
        Row row{{}, task.error, exit_bad_input};
        const std::string name = input_name(task.place.file) + ": ";
        const std::string reason =
            task.error.substr(task.error.starts_with(name) ? name.size() : 0);
        if (request_.format == Format::Json) row.text = error_json(task.place, reason);
        if (request_.format == Format::Csv)
            row.text = error_csv(task.place, reason, request_.measure);
        return row;
    }

    void report(const Task& task, Row row) {
        row.last_in_file = task.last_in_file;
        const std::scoped_lock lock{printing_};
        waiting_.emplace(task.turn, std::move(row));
        while (!stopped_ && waiting_.contains(due_)) {
            const Row due = std::move(waiting_.extract(due_).mapped());
            if (!due.error.empty()) report_error(program_name, due.error);
            print(due.text);
            status_ = std::max(status_, due.status);
            files_done_ += int{due.last_in_file};
            due_ = due.last_in_file ? Turn{due_.first + 1, 0} : Turn{due_.first, due_.second + 1};
        }
    }

    struct Open {
        std::shared_ptr<Source> source;
        bool several = false;
    };

    const CheckRequest& request_;
    const std::vector<std::string> files_;
    std::atomic<bool> stopped_ = false;
    std::atomic<std::int64_t> files_done_ = 0;

    std::mutex mutex_;
    std::size_t next_file_ = 0;
    std::map<std::size_t, Open> sources_;
    RangePlot plot_;

    std::mutex printing_;
    std::map<Turn, Row> waiting_;
    Turn due_{0, 0};
    int status_ = exit_success;
};

} // namespace

int check(const CheckRequest& request) {
    std::vector<std::string> files = level_files_in(request.files, request.settings);
    if (request.record && files.size() > 1)
        refuse("--record takes one file to check, not {}", files.size());
    if (request.record == standard_stream) refuse("--record needs the name of a file, not -");
    if (request.record) check_output(path_from_utf8(*request.record), OutputKind::Replay);
    if (std::ranges::count(files, standard_stream) > 1) refuse("stdin can be read only once");
    request.plot.validate();
    // On a terminal, the rows themselves show how far it is.
    const bool shows_headway = files.size() > 1 && !os::is_terminal(stdout);

    Checker checker{request, std::move(files)};
    if (request.format == Format::Csv) print(csv_heading(request.measure));
    const std::function<Headway()> headway = [&] { return checker.headway(); };
    share_work(
        request.jobs, request.record ? 1 : max_jobs, [&] { checker.work(); },
        shows_headway ? headway : nullptr);
    checker.plot().write(request.plot);
    return checker.status();
}

} // namespace burrowbound::cli
