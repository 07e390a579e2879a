//! Runs the player on the terminal.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::frame::frame;
use super::player::Player;
use super::race::Race;

const TICK: Duration = Duration::from_millis(40);

/// The terminal in the player's hands. Dropping this gives it back, also in a panic.
struct Taken;

impl Taken {
    fn new() -> io::Result<Taken> {
        terminal::enable_raw_mode()?;
        let taken = Taken;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(taken)
    }
}

impl Drop for Taken {
    fn drop(&mut self) {
        // These fail only if the terminal is gone.
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

pub fn play(race: &Race) -> io::Result<()> {
    // A signal must not end the process while the terminal is taken.
    let is_told_to_end = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&is_told_to_end))?;
    }
    let _taken = Taken::new()?;
    let (mut player, mut is_stale) = (Player::new(race), true);
    while !is_told_to_end.load(Relaxed) {
        let start = Instant::now();
        if is_stale {
            draw(&player)?;
        }
        let has_event = event::poll(TICK)?;
        is_stale = has_event || player.is_playing;
        player.wait(start.elapsed());
        if has_event
            && let Event::Key(key) = event::read()?
            && key.kind != KeyEventKind::Release
        {
            match key.code {
                KeyCode::Char('q') | KeyCode::Esc => break,
                KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => break,
                code => player.press(code),
            }
        }
    }
    Ok(())
}

fn draw(player: &Player) -> io::Result<()> {
    let (width, height) = terminal::size()?;
    let mut screen = Vec::new();
    for (row, line) in (0..).zip(frame(player, width.into(), height.into())) {
        queue!(screen, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
    }
    io::stdout().write_all(&screen)?;
    io::stdout().flush()
}
