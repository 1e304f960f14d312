; snake.asm: a snake walks a maze of slashes. Esc quits.
;
;   nasm -f bin snake.asm -o snake.com
;
; Mode 13h shows 320x200 pixels, one byte each: the pixel (x, y) is at offset
; y*320+x of segment A000h. Adding 1 moves right and adding 320 moves down.
;
; The maze is 40x25 cells of 8x8 pixels, each with one diagonal wall. Such a
; maze has no forks and no dead ends, so a corridor that starts at the border
; must end at the border. All that the snake has to do is turn at walls.
;
; The walls are chosen by the bits of this program. Change an instruction and
; you may get another maze. Its walk will probably be short, and if it reaches
; the left or right border, which is not checked, the snake will eat walls.

        cpu 286
        org 100h

WIDTH   equ 320                 ; pixels in a row
SCREEN  equ WIDTH*200           ; offsets from here on are not visible
SLOTS   equ 64                  ; size of the ring: must be a power of two
EMPTY   equ 0FFFFh              ; marks a slot that holds no position
WALL    equ 64                  ; colour of the walls; the snake has 1 to 63

; These three were picked for their long walk from the top to the bottom.
SKIP    equ 77                  ; the maze's 125 bytes begin at start+SKIP
FLIP    equ 2Dh                 ; bits to invert in each of those bytes
DOOR    equ 7*8+4               ; x of the entrance in the top row

; ---- Set up the screen ------------------------------------------------------

start:
        mov ax, 0013h           ; AH=00h: set the video mode, AL=13h
        int 10h                 ; this also clears the screen
        push 0A000h
        pop es                  ; ES points at the pixels from now on

; Port 3C8h takes a colour number. Port 3C9h then takes red, green and blue
; (0 to 63 each) for that colour, and moves on to the next one by itself.
        mov dx, 3C8h
        mov al, 1               ; start at colour 1, so that 0 stays black
        out dx, al
        inc dx
        mov bl, al              ; BL = colour number
palette:
        mov al, 63
        out dx, al              ; red is always full
        mov al, bl
        out dx, al              ; green rises towards the yellow head
        xor al, 63              ; 63 minus the colour number
        shr al, 1
        out dx, al              ; blue rises towards the pink tail
        inc bx
        cmp bl, WALL
        jne palette
        mov al, 12              ; the next colour is WALL: a calm blue
        out dx, al
        mov al, 36
        out dx, al
        mov al, 52
        out dx, al

; ---- Draw the maze ----------------------------------------------------------

maze:
        mov si, start+SKIP      ; SI = the next byte of the program
        xor di, di              ; DI = top left pixel of the cell
maze_row:
        mov dl, 40              ; DL = cells left in this row
maze_cell:
        test dl, 7              ; one byte lasts for eight cells
        jnz .have_bits
        lodsb                   ; AL = [SI], then SI += 1
        xor al, FLIP
.have_bits:
        mov byte [es:di], WALL  ; a post in the corner joins the walls up
        mov bx, di              ; a backslash runs from the top left corner,
        mov bp, WIDTH+1         ; down and to the right
        shl al, 1               ; move the next bit into the carry flag
        jc .draw                ; 1 is a backslash, 0 is a slash
        add bx, 8               ; a slash runs from the top right corner,
        dec bp                  ; down and to the left
        dec bp
.draw:
        mov cx, 7               ; seven pixels lie between two corners
.pixel:
        add bx, bp
        mov byte [es:bx], WALL
        loop .pixel             ; CX -= 1, and jump unless it is now 0
        add di, 8               ; the next cell
        dec dl
        jnz maze_cell
        add di, 7*WIDTH         ; 40 cells took DI down one row: go 7 more
        cmp di, SCREEN
        jb maze_row

; ---- Start a walk -----------------------------------------------------------
;
; The body is a ring buffer of the head's last positions. Each step writes one
; slot, over the oldest position, so nothing ever has to be moved. The next
; line describes the ring to the debugger:
;
; ring define snake body 64 2 cursor next_slot live 63 empty 0xFFFF

new_walk:
        mov bx, SLOTS*2
.clear:
        dec bx
        mov byte [body+bx], EMPTY & 0FFh
        jnz .clear              ; MOV leaves the flags of DEC alone
        mov [next_slot], bx     ; BX is 0 now
        mov di, DOOR            ; DI = position of the head
        mov si, 1               ; SI = its move across: +1 or -1
        mov bp, WIDTH           ; BP = its move down: +320 or -320

; ---- The main loop: one step for each frame ---------------------------------

step:
        mov dx, 3DAh            ; bit 3 is set during the vertical retrace,
.in_retrace:                    ; the pause between two frames
        in al, dx
        test al, 8
        jnz .in_retrace         ; let the last pause end
.in_frame:
        in al, dx
        test al, 8
        jz .in_frame            ; and wait for the next one to begin

remember:
        mov bx, [next_slot]
        mov [body+bx], di       ; the head replaces the oldest position
        inc bx                  ; on to the next slot, two bytes further
        inc bx
        and bx, SLOTS*2-1       ; after the last slot comes the first
        mov [next_slot], bx

; Paint every slot as a block of 3x3 pixels, oldest first, in colours 0 to 63.
; Colour 0 is black, so the first block rubs out the end of the tail. The
; corridors are wide enough that a block never touches a wall.
paint:
        push di
        xor ax, ax              ; AL = colour, AH = blocks painted
.slot:
        mov di, [body+bx]
        cmp di, EMPTY
        je .next
        inc ah
        sub di, WIDTH+1         ; from the block's centre to its top left
        mov cl, 3               ; CH is still 0 from drawing the maze
.row:
        stosb                   ; [ES:DI] = AL, then DI += 1
        stosb
        stosb
        add di, WIDTH-3
        loop .row
.next:
        inc bx
        inc bx
        and bx, SLOTS*2-1
        inc ax
        cmp al, SLOTS
        jne .slot
        pop di
        test ah, ah             ; with nothing to paint, the snake has left
        jz new_walk

move:
        cmp di, EMPTY           ; once the head is out, only the tail moves
        je check_key
        lea bx, [bp+si]         ; BX = one diagonal move
        add bx, bx
        cmp byte [es:bx+di], WALL ; is there a wall two pixels ahead?
        jne .forward
; Walls are only met on the edge of a cell. Keep crossing that edge, and
; reverse the other half of the move: that is a quarter turn.
        test di, 7              ; x is a multiple of 8 on a left or right edge
        jz .flip_down
        neg si
        jmp .forward
.flip_down:
        neg bp
.forward:
        add di, si
        add di, bp
        cmp di, SCREEN          ; above the top, DI wraps to a large number,
        jb check_key            ; so this one test finds both ways out
        mov di, EMPTY

check_key:
        in al, 60h              ; the keyboard's last scan code
        dec al                  ; Esc is 1
        jnz step

quit:
        mov ax, 0003h           ; back to 80x25 text
        int 10h
        int 20h                 ; back to DOS

; ---- Data: this takes room in memory, but none in the file ------------------

        section .bss

next_slot: resw 1               ; byte offset in body of the slot written next
body:      resw SLOTS           ; positions y*320+x, or EMPTY
