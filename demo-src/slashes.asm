; slashes.asm: an endless maze, made by printing / and \ at random.
;
;   nasm -f bin slashes.asm -o slashes.com
;
; It never ends and reads no keys. Step through it and watch SI, DI and AL.

        cpu 8086                ; use only the first PC's instructions
        org 100h                ; DOS loads a .COM file at offset 100h

start:
        mov al, 13h             ; mode 13h has square letters, 40 in a row
        int 10h                 ; call the BIOS: AH starts as 0, "set mode"
        mov bl, 11              ; the colour to print in: light cyan

; SI and DI start as 0100h and FFFEh. Adding each to the other makes them grow
; until they overflow, and from then on their top bits look like coin tosses.
toss:
        add si, di              ; SI += DI; an overflow sets the carry flag
        adc di, si              ; DI += SI + carry; top bit goes to sign flag
        mov ax, 0E00h + '/'     ; AH = 0Eh means "print AL"; MOV keeps the flags
        js print                ; if the sign flag is set, keep the slash
        mov al, 5Ch             ; if not, take the code of the backslash
print:
        int 10h                 ; the BIOS prints, and scrolls a full screen
        jmp toss                ; and again, for ever
